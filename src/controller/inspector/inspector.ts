import {
  animationFrames,
  audit,
  combineLatest,
  connect,
  defaultIfEmpty,
  distinctUntilChanged,
  distinctUntilKeyChanged,
  filter,
  identity,
  ignoreElements,
  map,
  merge,
  Observable,
  of,
  scan,
  shareReplay,
  skip,
  startWith,
  switchMap,
  take,
  tap,
  type Subscription,
} from 'rxjs';
import * as v from 'valibot';
import { files } from 'virtual:places';
import {
  inspectionOf,
  movesAtCursor,
  type Context,
  type InspectorEvent,
  type InspectorState,
} from '../../model/inspector/inspection.ts';
import { HIDDEN_AT_FIRST, lanesWith } from '../../model/inspector/lanes.ts';
import { restBetween } from '../../model/inspector/pace.ts';
import { noteOf } from '../../model/inspector/recording.ts';
import { parserOf } from '../../model/records/stored.ts';
import { Timeline } from '../../model/records/timeline.ts';
import { bindUnlessNull } from '../../model/shared/operators.ts';
import { bindHighlights, cellsPointedAt, isRewound } from '../../view/inspector/highlights.ts';
import { InspectorView, type Shown } from '../../view/inspector/inspector.ts';
import { holdButton } from '../../view/shared/held-button.ts';
import { focusCell } from '../../view/shared/focus.ts';
import { turningsOf } from '../../view/shared/upright.ts';
import { confirmPractice } from '../services/practice.ts';
import type { Stage } from '../services/stage.ts';
import { Progress } from '../services/storage/progress.ts';
import { rememberTab, tabLeftOpen } from './reopening.ts';
import { tracesOf, type Needs, type Traced } from './traces.ts';
import { toggle } from '../../model/shared/toggle.ts';

/** On a board of more cells than this a frame is dear, so the panel is drawn less often. */
const LARGE_BOARD = 2500;
const HIDDEN_LANES = 'hidden-lanes';
const LIVE: InspectorEvent = { kind: 'live' };

/** Opens the panel at one request and closes it at the next. */
export function bindInspector(request$: Observable<unknown>, needs: Needs): Subscription {
  return request$.pipe(toggle(() => inspect(needs))).subscribe();
}

/** Shows the panel while subscribed to, and completes when the user closes it. */
function inspect(needs: Needs): Observable<never> {
  const { stage, board, messages, storage } = needs;
  // The choice of lanes is stored, since `npm run dev` reloads at every save.
  const progress = new Progress(storage, 'inspector');
  const hidden$ = progress
    .watch(HIDDEN_LANES, parserOf(v.array(v.string())))
    .pipe(map((keys) => (keys ? new Set(keys) : HIDDEN_AT_FIRST)));

  return new Observable((subscriber) => {
    const view = new InspectorView(tabLeftOpen() === 'Map' ? 'Map' : 'Lanes');
    const state$ = tracesOf(needs).pipe(
      switchMap((traced) => {
        const context$ = contextsOf(traced, view, hidden$, needs);
        const state$ = inspectionOf(traced, eventsOf(traced, view, needs), context$);
        return state$.pipe(connect((shared$) => merge(preview(shared$, traced), shared$)));
      }),
      shareReplay({ bufferSize: 1, refCount: true }),
    );
    const afterEvent$ = state$.pipe(distinctUntilKeyChanged('lastEvent'));
    return view.panel.bind(
      holdButton('streams', 'aria-expanded'),
      rememberTab(view.tabs.selected$),
      bindPast(state$, stage),
      bindHighlights(board, state$),
      view.bind(state$, messages),
      view.switches.hidden$.subscribe((keys) => progress.set(HIDDEN_LANES, keys)),
      afterEvent$
        .pipe(filter(({ lastEvent, isLive }) => lastEvent?.kind === 'toggle-pointing' && !isLive))
        .subscribe(({ cell }) => focusCell(board, cell)),
      () => subscriber.complete(),
    );
  });
}

/** All that moves the cursor or changes a choice. */
function eventsOf(
  { game, recording, shownReplay, kind }: Traced,
  { event$, disclosure }: InspectorView,
  needs: Needs,
): Observable<InspectorEvent> {
  const { board, commands } = needs;
  // What gives the live game's mines away makes it practice, and asks first.
  const allow = (isRevealing: boolean): Observable<unknown> =>
    isRevealing && kind === 'own' ? confirmPractice(needs) : of(null);
  const pause = (): void => commands.send('pause');
  const backToLive$: Observable<unknown> = shownReplay
    ? // The replay's own buttons take the board back.
      shownReplay.place$.pipe(filter(({ isPreview }) => !isPreview))
    : // Pause is meant for the live game, so it is sent again once that is back.
      commands.on('pause').pipe(
        filter(() => isRewound(board)),
        switchMap(() => of(null).pipe(tap({ complete: () => recording.hear(pause) }))),
      );
  return merge(
    event$,
    backToLive$.pipe(map(() => LIVE)),
    cellsPointedAt(board).pipe(map((cell): InspectorEvent => ({ kind: 'point-at', cell }))),
    disclosure.showsHidden$.pipe(
      switchMap((isOn) =>
        allow(isOn).pipe(
          map(() => isOn),
          defaultIfEmpty(false),
        ),
      ),
      map((isOn): InspectorEvent => ({ kind: 'show-hidden', isOn })),
    ),
    disclosure.export$.pipe(
      switchMap(() => allow(game.board.layout !== null)),
      map((): InspectorEvent => ({ kind: 'export' })),
    ),
    // An exported test is of the moves so far, so it goes at the next.
    merge(game.turn$, disclosure.close$).pipe(map((): InspectorEvent => ({ kind: 'close-test' }))),
  );
}

/** The rest of what the panel shows. It emits again whenever the trace has grown. */
function contextsOf(
  { recording, game, shownReplay, kind }: Traced,
  view: InspectorView,
  hidden$: Observable<ReadonlySet<string>>,
  { games, board, watcher }: Needs,
): Observable<Omit<Shown, keyof InspectorState> & Context> {
  const played$ = (shownReplay?.place$ ?? of({ moves: Infinity, isPreview: false })).pipe(
    filter(({ isPreview }) => !isPreview),
    map(({ moves }) => moves),
    distinctUntilChanged(),
  );
  // A move only adds to the trace. It has its frame to itself, and is drawn here in the next.
  const grown$ = combineLatest([played$, merge(recording.grown$, game.practice$)]).pipe(
    map(([played]) => played),
    game.cells.length > LARGE_BOARD ? restBetween(game.turn$) : identity,
    audit(() => animationFrames().pipe(skip(1))),
  );
  return combineLatest({
    played: merge(played$.pipe(take(1)), grown$),
    hidden: hidden$,
    tab: view.tabs.selected$,
    isAtStake: kind === 'own' ? games.isAtStake$.pipe(distinctUntilChanged()) : of(false),
    turning: turningsOf(board).pipe(startWith(null)),
  }).pipe(
    map((context) => {
      const lanes = lanesWith(watcher.latest.keys());
      // The map has every stream, so its steps skip none.
      const shownLanes = lanes.filter(
        ({ key }) => context.tab === 'Map' || !context.hidden.has(key),
      );
      return { ...context, lanes, shownLanes, files, isBlank: kind === 'blank' };
    }),
  );
}

/** A replay's figures, and "Play from here", go by the position that is on the board. */
function preview(state$: Observable<InspectorState>, { shownReplay }: Traced): Observable<never> {
  return state$.pipe(
    map(movesAtCursor),
    distinctUntilChanged(),
    tap({ next: shownReplay?.preview, finalize: () => shownReplay?.preview(null) }),
    ignoreElements(),
  );
}

/** Shows the moment under the cursor on the real board, and gives the board back when live again. */
function bindPast(state$: Observable<InspectorState>, stage: Stage): Subscription {
  return state$
    .pipe(
      scan((before: Timeline | null, { game, event, isLive, hidesClues }) => {
        if (isLive || !event) return null;
        const { moment } = noteOf(event);
        // The game may have gone on since the timeline was made.
        const isKnown = before && moment.changes <= (before.moments.at(-1)?.changes ?? 0);
        const timeline = isKnown ? before : new Timeline(game.record);
        timeline.show(hidesClues ? { ...moment, changes: 0 } : moment);
        return timeline;
      }, null),
      distinctUntilChanged(),
      bindUnlessNull((timeline) => stage.show(timeline)),
    )
    .subscribe();
}
