import {
  animationFrames,
  combineLatest,
  distinctUntilChanged,
  EMPTY,
  filter,
  ignoreElements,
  map,
  merge,
  Observable,
  pairwise,
  shareReplay,
  startWith,
  Subject,
  switchMap,
  take,
  takeUntil,
  tap,
  withLatestFrom,
  type Observer,
  type Subscription,
} from 'rxjs';
import { replayOfRecord } from '../../model/formats/conversion.ts';
import type { Replay } from '../../model/formats/replay.ts';
import { replay, startOf } from '../../model/records/replay.ts';
import { Timeline } from '../../model/records/timeline.ts';
import { givenBoardOf, practiceAfter } from '../../model/replay/excerpts.ts';
import { playheadOf, type Control, type Playhead } from '../../model/replay/playback.ts';
import { RecordedMouse } from '../../model/replay/pointer.ts';
import type { Remark } from '../../model/replay/review.ts';
import { givenGame } from '../../model/shared/given-game.ts';
import { setupOf } from '../../model/shared/preferences.ts';
import { paceOf } from '../../model/shared/rival.ts';
import { isRankRunning } from '../../model/shared/what-counts.ts';
import type { Turn } from '../../model/turn.ts';
import { ReplayPanel } from '../../view/replay/panel.ts';
import { PlayerBarView } from '../../view/replay/player-bar.ts';
import { phraseOfMove } from '../../view/replay/wording.ts';
import { prefersReducedMotion } from '../../view/shared/reduced-motion.ts';
import { focusBoard } from '../../view/shared/focus.ts';
import type { ShownReplay } from '../services/between-features.ts';
import type { Showing } from '../services/position.ts';
import { confirmPractice } from '../services/practice.ts';
import type { Services } from '../services/services.ts';
import type { FileRequest } from './files.ts';
import { bindBoard, progressOf } from './replay.ts';
import { reviewOf, showRemark } from './review.ts';

export interface WatchNeeds extends Services {
  readonly onShownReplay: Observer<ShownReplay | null>;
}

/** A hidden tab draws no frames. When it comes back, the replay goes on from where it was. */
const LONGEST_FRAME_MS = 250;

/** Emits the way to show a replay, once the player has agreed to what that costs their game. */
export function openReplay(request: FileRequest, needs: WatchNeeds): Observable<Showing> {
  const { session, games } = needs;
  const replay = request.replay ?? replayOfRecord(request.record);
  if (request.isRace) return race(replay, needs);
  const text = 'A ranked game cannot be paused, so its clock runs on while you watch.';
  return session.game$.pipe(
    take(1),
    switchMap(({ board }) =>
      // A replay of the very board that is being played would give its mines away.
      board.layout?.join() === replay.record.layout.join()
        ? confirmPractice(needs)
        : games.confirmIf(isRankRunning, { title: 'Watch now?', text, action: 'Watch' }),
    ),
    map(() => new Observable<never>(() => watch(replay, request, needs))),
  );
}

/** Controls go in, a playhead comes out, and the views follow it. The player's own game waits. */
function watch(replay: Replay, { title, note }: FileRequest, needs: WatchNeeds): Subscription {
  const { session, stage, games, commands, settings, solver, messages, onShownReplay } = needs;
  const { record, track } = replay;
  const timeline = new Timeline(record);
  const { field, turns } = timeline;
  const mouse = new RecordedMouse(replay);
  const durationMs = (track?.events ?? record.moves).at(-1)?.at ?? 0;
  const bar = new PlayerBarView(durationMs, turns.length);
  const view = new ReplayPanel(replay, title, turns.at(-1)?.status === 'won');

  const previews = new Subject<Control>();
  const control$ = merge(
    bar.control$,
    commands.on('pause').pipe(map((): Control => ({ kind: 'play-or-pause' }))),
    // A hint is about one moment.
    commands.on('hint').pipe(map((): Control => ({ kind: 'pause' }))),
    view.review.chosen$.pipe(map((remark): Control => ({ kind: 'remark', remark }))),
    previews,
  ).pipe(startWith<Control>({ kind: prefersReducedMotion() ? 'pause' : 'play-or-pause' }));
  const frame$ = animationFrames().pipe(
    pairwise(),
    map(([before, now]) => Math.min(now.timestamp - before.timestamp, LONGEST_FRAME_MS)),
  );
  const playhead$ = playheadOf({ moves: record.moves, durationMs }, control$, frame$).pipe(
    shareReplay({ bufferSize: 1, refCount: true }),
  );

  const review$ = reviewOf(record, turns, solver);
  const remarks$ = review$.pipe(map(({ remarks }) => remarks));
  const next$ = combineLatest([playhead$, remarks$], nextRemarkOf).pipe(distinctUntilChanged());
  const playing = { replay, timeline, mouse, playhead$, next$ };
  const covering$ = stage.scene$.pipe(filter((scene) => scene !== timeline));
  const tryAgain$ = playhead$.pipe(
    switchMap(({ cause }) =>
      cause?.kind === 'remark'
        ? showRemark(cause.remark, timeline, needs).pipe(takeUntil(covering$))
        : EMPTY,
    ),
  );
  const stepped$ = playhead$.pipe(
    filter(({ cause }) => cause?.kind === 'step'),
    map(({ moves }) => turns[moves - 1]),
    map((turn) => (turn ? phraseOfMove(turn, field) : 'The start')),
  );
  // The inspector's past lies over a replay. Any other scene takes its place.
  const replaced$ = covering$.pipe(filter((scene) => !(scene instanceof Timeline)));

  messages.clear();
  const watching = view.panel.bind(
    // Before the game comes back, which may have something to say.
    () => messages.say(),
    () => messages.announce('The replay is closed.'),
    () => onShownReplay.next(null),
    bindBoard(playing, view.measures.isOutlined$, needs),
    games.cover(() => view.panel.close()),
    bar.bind(playhead$, remarks$),
    view.measures.bind(progressOf(playing)),
    view.review.bind(review$, next$),
    view.bind(settings.watch('encoding'), session.game$),
    view.encoding$.subscribe((encoding) => settings.change({ encoding })),
    stepped$.subscribe((phrase) => messages.announce(phrase)),
    merge(view.practise$, tryAgain$)
      .pipe(withLatestFrom(playhead$))
      .subscribe(([, { moves }]) => practise(replay, turns.slice(0, moves), needs)),
    view.race$.pipe(switchMap(() => race(replay, needs))).subscribe(),
    merge(bar.close$, replaced$).subscribe(() => view.panel.close()),
  );
  onShownReplay.next({
    ...replay,
    presses: mouse.presses,
    place$: playhead$.pipe(map(({ moves, home }) => ({ moves, isPreview: home !== undefined }))),
    preview: (moves) => previews.next({ kind: 'preview', moves }),
  });
  messages.announce(`Replay: ${title}`);
  if (note) messages.say(note);
  return watching;
}

/** The remark that was chosen, or else a finding about the move at which the replay is paused. */
function nextRemarkOf(playhead: Playhead, remarks: readonly Remark[]): Remark | undefined {
  const { cause, moves, isPlaying } = playhead;
  if (cause?.kind === 'remark') return cause.remark;
  return isPlaying ? undefined : remarks.find((each) => 'isFatal' in each && each.move === moves);
}

/** Opens a win's board at its first cell, with that win as the rival. */
function race({ record, timeMs }: Replay, services: Services): Observable<never> {
  const { games, settings, inputs, messages, board } = services;
  // One step, because opening the game closes the replay, and so ends this stream.
  const open = (): void => {
    const given = givenBoardOf(record);
    const rival = { beatMs: timeMs ?? undefined, pace: paceOf(record, 'save') };
    const game = givenGame(given, inputs, setupOf(settings.values).rules);
    games.open(game, { start: given.start ?? undefined, ...rival });
    messages.say('A race, as practice. Your rival starts with your first move.');
    focusBoard(board);
  };
  return games.confirmLeaving().pipe(tap(open), ignoreElements());
}

function practise(
  { record }: Replay,
  turns: readonly Turn[],
  { games, settings, inputs, messages, board }: Services,
): void {
  const game = replay(practiceAfter(record, turns, settings.values.clickChords), inputs);
  // The first cell was safe by the rules then, and a no-guess board is solved from no other.
  games.open(game, { start: startOf(record) ?? undefined });
  messages.say('Your turn. This game is practice.');
  focusBoard(board);
}
