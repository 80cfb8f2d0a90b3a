import { animationFrames, asapScheduler, distinctUntilChanged, map, observeOn } from 'rxjs';
import { pairwise, Subscription } from 'rxjs';
import { cellsOfHold } from '../../model/gestures/mouse.ts';
import { anatomyOf, clicksOf, solvedBbbvOf, type Anatomy } from '../../model/records/measures.ts';
import { measureBoard } from '../../model/replay/analysis.ts';
import { islandsOf } from '../../model/replay/islands.ts';
import { Playback, type Playhead } from '../../model/replay/playback.ts';
import { RecordedMouse } from '../../model/replay/pointer.ts';
import type { Replay } from '../../model/replay/replay.ts';
import type { Finding } from '../../model/replay/review.ts';
import { Timeline } from '../../model/trace/timeline.ts';
import { MeasuresView, type Progress } from '../../view/replay/measures.ts';
import { OverlayView } from '../../view/replay/overlay.ts';
import { ReviewView } from '../../view/replay/review.ts';
import { PlayerBarView } from '../../view/replay/player-bar.ts';
import { phraseOfMove } from '../../view/replay/wording.ts';
import type { App } from '../app/app.ts';

/** A hidden tab draws no frames. When it comes back, the replay goes on from where it was. */
const LONGEST_FRAME_MS = 250;

const frame$ = animationFrames().pipe(
  pairwise(),
  map(([before, now]) => Math.min(now.timestamp - before.timestamp, LONGEST_FRAME_MS)),
);

/** One showing of a replay: it binds the playhead to the board and to the views around it. */
export class Screening {
  readonly timeline: Timeline;
  readonly mouse: RecordedMouse;
  readonly playback: Playback;
  readonly transport: PlayerBarView;
  readonly measures: MeasuresView;
  readonly review: ReviewView;

  readonly #app: App;
  readonly #replay: Replay;
  readonly #anatomy: Anatomy;
  readonly #overlay: OverlayView;
  /** By the index of their move. */
  readonly #findings = new Map<number, Finding>();
  #progress: Progress = { solvedBbbv: 0, ...clicksOf([]) };

  constructor(app: App, replay: Replay) {
    const { record, track } = replay;
    const durationMs = (track?.events ?? record.moves).at(-1)?.at ?? 0;
    this.#app = app;
    this.#replay = replay;
    this.#anatomy = anatomyOf(record.layout);
    this.#overlay = new OverlayView(app.game.board.view, record);
    this.timeline = new Timeline(record);
    this.mouse = new RecordedMouse(replay);
    this.playback = new Playback(record.moves, durationMs, frame$);
    this.transport = new PlayerBarView(durationMs, record.moves.length);
    this.measures = new MeasuresView(measureBoard(record.layout));
    this.review = new ReviewView(record);
  }

  /** Takes the board, and gives it back when the subscription ends. */
  bind(): Subscription {
    const { playback, transport, timeline } = this;
    const { session, game } = this.#app;
    session.visit(timeline);

    const moves$ = playback.playhead$.pipe(
      map(({ moves }) => moves),
      distinctUntilChanged(),
    );
    const subscriptions = [
      playback.run(),
      moves$.subscribe((moves) => this.#showMoves(moves)),
      playback.playhead$.subscribe((playhead) => this.#show(playhead)),
      // Panning measures the page, so it comes after every change to it: one layout, not two.
      moves$.subscribe((moves) => this.#panToLast(moves)),
      transport.playOrHold$.subscribe(() => playback.playOrHold()),
      transport.seek$.subscribe((at) => playback.seek(at)),
      transport.speed$.subscribe((speed) => playback.setSpeed(speed)),
      transport.step$.subscribe((step) => this.#step(step)),
      this.review.chosen$.subscribe(({ move, cell }) => {
        playback.goToBrinkOf(move);
        this.#overlay.follow(cell);
      }),
      this.measures.outlines$.subscribe((isOn) => {
        const { openings } = this.#anatomy;
        this.#overlay.showRegions(isOn ? openings : [], isOn ? islandsOf(this.#anatomy) : []);
      }),
      // Whoever else borrows the board hands it back to the game, but it is the replay's turn.
      session.scene$.pipe(observeOn(asapScheduler)).subscribe(() => {
        if (session.scene === session.game) session.visit(timeline);
        this.#overlay.setVisible(session.scene === timeline);
      }),
    ];
    return new Subscription(() => {
      for (const subscription of subscriptions) subscription.unsubscribe();
      this.#overlay.remove();
      game.board.press([]);
      if (session.scene === timeline) session.visit(null);
    });
  }

  note(finding: Finding): void {
    this.#findings.set(finding.move, finding);
    this.transport.mark(finding);
    this.review.add(finding);
  }

  #step(step: number): void {
    this.playback.goTo(this.playback.playhead.moves + step);
    const turn = this.timeline.turns[this.playback.playhead.moves - 1];
    this.#app.messages.announce(turn ? phraseOfMove(turn, this.timeline.field) : 'The start');
  }

  /** The work that is needed only once a move, not once a frame. */
  #showMoves(moves: number): void {
    const { timeline } = this;
    timeline.show(timeline.momentAfter(moves));
    const isOpen = (cell: number): boolean => typeof timeline.cells[cell]?.face === 'number';
    const clicks = clicksOf(this.#replay.record.moves.slice(0, moves));
    this.#progress = { solvedBbbv: solvedBbbvOf(this.#anatomy, isOpen), ...clicks };
  }

  #panToLast(moves: number): void {
    const cell = this.#cellOfLast(moves);
    if (cell !== null) this.#overlay.follow(cell);
  }

  #show(playhead: Playhead): void {
    const { at, moves, isPlaying } = playhead;
    const { timeline } = this;
    const { session, game } = this.#app;
    // The replay's own buttons take the board back from the inspector.
    const isLent = session.scene !== timeline && session.scene !== session.game;
    if (isLent && !playhead.home) session.visit(timeline);
    timeline.show({ ...timeline.momentAfter(moves), at });
    this.transport.show(playhead);
    const finalTimeMs = moves === timeline.turns.length ? this.#replay.timeMs : null;
    this.measures.show(this.#progress, finalTimeMs ?? at, finalTimeMs !== null);

    const next = isPlaying ? undefined : this.#findings.get(moves);
    const pointer = this.mouse.pointerAt(playhead);
    // A pressed cell would look as if the guess had been made already.
    const hold = next || playhead.home ? null : pointer?.hold;
    game.board.press(cellsOfHold(timeline.field, hold ?? null));
    this.#overlay.showPointer(pointer);

    // Where there is no pointer to follow, or time stands still, a ring shows the last move.
    const last = isPlaying && pointer ? null : this.#cellOfLast(moves);
    this.#overlay.showRing(next?.cell ?? last, next !== undefined);
    this.#overlay.showSafe(next?.kind === 'avoidable-guess' ? next.safe : null);
    this.review.showNext(next?.move ?? null);
  }

  #cellOfLast(moves: number): number | null {
    const move = this.#replay.record.moves[moves - 1];
    return move && 'cell' in move ? move.cell : null;
  }
}
