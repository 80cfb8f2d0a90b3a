import { animationFrames, distinctUntilChanged, map, pairwise, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Replay } from '../../model/formats/replay.ts';
import { anatomyOf, clicksOf, solvedBbbvOf, type Anatomy } from '../../model/records/measures.ts';
import { Timeline } from '../../model/records/timeline.ts';
import { islandsOf, measureBoard } from '../../model/replay/analysis.ts';
import { Playback, type Playhead } from '../../model/replay/playback.ts';
import { RecordedMouse } from '../../model/replay/pointer.ts';
import type { Finding } from '../../model/replay/review.ts';
import { cellsOfHold } from '../../model/shared/mouse.ts';
import { MeasuresView, type Progress } from '../../view/replay/measures.ts';
import { OverlayView } from '../../view/replay/overlay.ts';
import { PlayerBarView } from '../../view/replay/player-bar.ts';
import { ReviewView, type Remark } from '../../view/replay/review.ts';
import { phraseOfMove } from '../../view/replay/wording.ts';
import { addToSlot, CellOverlay } from '../../view/shared/slots.ts';
import type { Services } from '../services/services.ts';

/** A hidden tab draws no frames. When it comes back, the replay goes on from where it was. */
const LONGEST_FRAME_MS = 250;

/** Binds a replay's playhead to the board and to the views around it. */
export class ReplayController {
  readonly timeline: Timeline;
  readonly mouse: RecordedMouse;
  readonly playback: Playback;
  readonly bar: PlayerBarView;
  readonly measures: MeasuresView;
  readonly review: ReviewView;

  readonly #services: Services;
  readonly #replay: Replay;
  readonly #anatomy: Anatomy;
  readonly #overlay: OverlayView;
  readonly #pressed: CellOverlay;
  /** By the index of their move. */
  readonly #findings = new Map<number, Finding>();
  #chosen: Remark | undefined;
  #progress: Progress = { solvedBbbv: 0, ...clicksOf([]) };

  constructor(replay: Replay, services: Services) {
    const { record, track } = replay;
    const durationMs = (track?.events ?? record.moves).at(-1)?.at ?? 0;
    const frame$ = animationFrames().pipe(
      pairwise(),
      map(([before, now]) => Math.min(now.timestamp - before.timestamp, LONGEST_FRAME_MS)),
    );
    this.#services = services;
    this.#replay = replay;
    this.#anatomy = anatomyOf(record.layout);
    this.#overlay = new OverlayView(services.board, record);
    this.#pressed = new CellOverlay(services.board, 'data-pressed');
    this.timeline = new Timeline(record);
    this.mouse = new RecordedMouse(replay);
    this.playback = new Playback(record.moves, durationMs, frame$);
    this.bar = new PlayerBarView(durationMs, record.moves.length);
    this.measures = new MeasuresView(measureBoard(record.layout));
    this.review = new ReviewView(record);
  }

  /** Takes the board, and gives it back when the subscription ends. */
  bind(): Subscription {
    const { playback, bar, timeline } = this;
    const { stage } = this.#services;
    const moves$ = playback.playhead$.pipe(
      map(({ moves }) => moves),
      distinctUntilChanged(),
    );
    return bindAll(
      addToSlot('notes', bar.element),
      addToSlot('viewport', this.#overlay.element),
      stage.show(timeline),
      stage.scene$.subscribe((scene) => this.#overlay.setVisible(scene === timeline)),
      playback.run(),
      moves$.subscribe((moves) => this.#showMoves(moves)),
      playback.playhead$.subscribe((playhead) => this.#show(playhead)),
      // Panning measures the page, so it comes after every change to it: one layout, not two.
      moves$.subscribe((moves) => this.#overlay.follow(this.#cellOfLast(moves))),

      bar.playOrPause$.subscribe(() => playback.playOrPause()),
      bar.seek$.subscribe((at) => playback.seek(at)),
      bar.speed$.subscribe((speed) => playback.setSpeed(speed)),
      bar.step$.subscribe((step) => this.#step(step)),
      this.measures.outlines$.subscribe((isOn) => {
        const { openings } = this.#anatomy;
        this.#overlay.showRegions(isOn ? openings : [], isOn ? islandsOf(this.#anatomy) : []);
      }),
      () => this.#pressed.clear(),
    );
  }

  note(remark: Remark): void {
    if ('isFatal' in remark) this.#findings.set(remark.move, remark);
    this.bar.mark(remark);
    this.review.add(remark);
  }

  /** Pauses at the instant before the move that a remark is about. */
  goTo(remark: Remark): void {
    this.#chosen = remark;
    this.playback.seekBefore(remark.move);
    if ('cell' in remark) this.#overlay.follow(remark.cell);
  }

  #step(step: number): void {
    this.playback.goTo(this.playback.playhead.moves + step);
    const turn = this.timeline.turns[this.playback.playhead.moves - 1];
    this.#services.messages.announce(turn ? phraseOfMove(turn, this.timeline.field) : 'The start');
  }

  /** The work that is needed only once a move, not once a frame. */
  #showMoves(moves: number): void {
    const { timeline } = this;
    timeline.show(timeline.momentAfter(moves));
    const isOpen = (cell: number): boolean => typeof timeline.cells[cell]?.face === 'number';
    const clicks = clicksOf(this.#replay.record.moves.slice(0, moves));
    this.#progress = { solvedBbbv: solvedBbbvOf(this.#anatomy, isOpen), ...clicks };
  }

  #show(playhead: Playhead): void {
    const { at, moves, isPlaying } = playhead;
    const { timeline } = this;
    timeline.show({ ...timeline.momentAfter(moves), at });
    this.bar.show(playhead);
    const finalTimeMs = moves === timeline.turns.length ? this.#replay.timeMs : null;
    this.measures.show(this.#progress, finalTimeMs ?? at, finalTimeMs !== null);

    const remark = this.#chosen?.move === moves ? this.#chosen : this.#findings.get(moves);
    const next = isPlaying ? undefined : remark;
    const pointer = this.mouse.pointerAt(playhead);
    // A pressed cell would look as if the guess had been made already.
    const hold = next || playhead.home ? null : pointer?.hold;
    this.#pressed.show(cellsOfHold(timeline.field, hold ?? null));
    this.#overlay.showPointer(pointer);
    // Where there is no pointer to follow, or time stands still, a ring shows the last move.
    const last = isPlaying && pointer ? null : this.#cellOfLast(moves);
    const warned = next && 'isFatal' in next ? next.cell : null;
    this.#overlay.showRing(next ? warned : last, next !== undefined);
    this.review.showNext(next);
  }

  #cellOfLast(moves: number): number | null {
    const move = this.#replay.record.moves[moves - 1];
    return move && 'cell' in move ? move.cell : null;
  }
}
