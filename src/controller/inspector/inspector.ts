import {
  animationFrames,
  audit,
  identity,
  BehaviorSubject,
  combineLatest,
  defaultIfEmpty,
  distinctUntilChanged,
  filter,
  map,
  merge,
  Observable,
  of,
  skip,
  switchMap,
  tap,
  type Subscription,
} from 'rxjs';
import { bindAll, bindLatest } from '../../model/binding.ts';
import { testOf } from '../../model/inspector/export.ts';
import type { Inspection } from '../../model/inspector/inspection.ts';
import { HIDDEN_AT_FIRST, lanesWith } from '../../model/inspector/lanes.ts';
import { restBetween } from '../../model/inspector/pace.ts';
import { toggle } from '../../model/shared/operators.ts';
import { isAtStake } from '../../model/shared/what-counts.ts';
import { TEST_FILE, type DisclosureView } from '../../view/inspector/disclosure.ts';
import { cellsPointedAt } from '../../view/inspector/highlights.ts';
import { HOW_TO_POINT, InspectorView, positionInWords } from '../../view/inspector/inspector.ts';
import { copyText, download } from '../../view/shared/export.ts';
import { holdButton } from '../../view/shared/page.ts';
import { focusCell } from '../../view/shared/pan.ts';
import { placeOnScreen, turningsOf } from '../../view/shared/upright.ts';
import type { Services } from '../services/services.ts';
import { inspectionsOf, type Sources } from './inspections.ts';
import { PastOnBoard } from './past.ts';

/** On a board of more cells than this a frame is dear, so the panel is drawn less often. */
const LARGE_BOARD = 2500;

type HiddenLanes = BehaviorSubject<ReadonlySet<string>>;

/** Opens the panel at one request and closes it at the next. The choice of lanes outlasts it. */
export function bindInspector(request$: Observable<unknown>, sources: Sources): Subscription {
  const hidden = new BehaviorSubject(HIDDEN_AT_FIRST);
  return request$.pipe(toggle(() => inspect(sources, hidden))).subscribe();
}

/** Shows the panel while subscribed to, and completes when the user closes it. */
function inspect(sources: Sources, hidden: HiddenLanes): Observable<never> {
  return new Observable((subscriber) => {
    const view = new InspectorView();
    return view.panel.bind(
      holdButton('streams', 'aria-expanded'),
      view.switches.hidden$.subscribe((lanes) => hidden.next(lanes)),
      inspectionsOf(sources)
        .pipe(bindLatest((inspection) => bindInspection(inspection, view, hidden, sources)))
        .subscribe(),
      () => subscriber.complete(),
    );
  });
}

/** Joins one inspection to the panel and the board. */
function bindInspection(
  inspection: Inspection,
  view: InspectorView,
  hidden: HiddenLanes,
  services: Services,
): Subscription {
  const { session, stage, commands, board, messages, settings, watcher } = services;
  const { game } = inspection;
  const past = new PastOnBoard(game, services);
  const show = (): void => {
    const { state } = inspection;
    past.show(state);
    view.disclosure.show(state.showsHidden, game === session.game && isAtStake(game));
    const lanes = lanesWith(watcher.latest.keys());
    view.show(game.field, state, lanes, hidden.value, settings.values.sound);
  };

  const announcePosition = (): void => {
    // Screen readers already announce a slider's value.
    if (view.isSliderFocused) return;
    messages.announce(
      `${positionInWords(game.field, inspection.state)} ${view.stopsInWords}`.trim(),
    );
  };

  const cursor$ = merge(
    view.cursorMove$.pipe(
      tap((move) => ('by' in move ? inspection.step(move.by) : inspection.seek(move.to))),
    ),
    view.jump$.pipe(tap((direction) => inspection.stepToMove(direction))),
    view.pick$.pipe(tap((id) => inspection.select(id))),
    view.live$.pipe(tap(() => inspection.select(null))),
  );
  // The map has every stream, so its steps skip none.
  const lanes$ = combineLatest([hidden, view.tabs.tab$]).pipe(
    tap(([lanes, tab]) => inspection.hideLanes(tab === 'Map' ? new Set() : lanes)),
  );
  const choice$ = merge(
    view.chooser.cell$.pipe(tap((cell) => inspection.choose(cell))),
    view.chooser.follows$.pipe(tap((follows) => inspection.followMoves(follows))),
    view.chooser.point$.pipe(
      tap(() => inspection.togglePointing()),
      filter(() => !inspection.isLive),
      tap(() => messages.announce(HOW_TO_POINT)),
      tap(() => focusCell(board, inspection.state.cell)),
    ),
    cellsPointedAt(board, () => !inspection.isLive).pipe(
      tap((cell) => inspection.pointAt(cell)),
      tap((cell) => messages.announce(`Chose ${placeOnScreen(game.field, cell)}.`)),
    ),
  );
  const backToLive$ = inspection.changed$.pipe(
    map(() => inspection.isLive),
    distinctUntilChanged(),
    filter(Boolean),
  );
  // A move only adds to the trace. It has its frame to itself, and is drawn here in the next.
  const grown$ = merge(inspection.changed$, view.transcript.toggle$).pipe(
    game.cells.length > LARGE_BOARD ? restBetween(game.turn$) : identity,
    audit(() => animationFrames().pipe(skip(1))),
  );

  return bindAll(
    // What the user asks for shows at once, without waiting for a frame.
    cursor$.subscribe(() => {
      show();
      announcePosition();
    }),
    // An exported test is of the moves so far and the chosen cell, so it goes when they change.
    merge(game.turn$, view.disclosure.close$).subscribe(() => view.disclosure.clear()),
    merge(
      lanes$,
      choice$.pipe(tap(() => view.disclosure.clear())),
      disclosuresOf(inspection, view.disclosure, services),
      backToLive$,
      turningsOf(board),
      settings.watch('sound').pipe(skip(1)),
      grown$,
    ).subscribe(show),
    // Pause is meant for the live game, so it goes back there first.
    commands
      .on('pause')
      .pipe(filter(() => game === session.game && !stage.isLive))
      .subscribe(() => {
        inspection.select(null);
        if (stage.isLive) commands.send('pause');
      }),
    () => inspection.select(null),
    () => past.clear(),
    () => view.disclosure.clear(),
  );
}

/** Acts on the controls that give away what is hidden, and emits after each. */
function disclosuresOf(
  inspection: Inspection,
  view: DisclosureView,
  { session, games, messages }: Services,
): Observable<unknown> {
  const { game } = inspection;
  const allow = (isRevealing: boolean): Observable<boolean> =>
    isRevealing && game === session.game
      ? games.confirmPractice().pipe(
          map(() => true),
          defaultIfEmpty(false),
        )
      : of(true);
  return merge(
    view.showsHidden$.pipe(
      switchMap((shows) =>
        allow(shows).pipe(tap((isAllowed) => inspection.showHidden(shows && isAllowed))),
      ),
    ),
    view.export$.pipe(
      switchMap(() => allow(game.board.layout !== null)),
      tap((isAllowed) => isAllowed && view.showTest(testOf(game.record, inspection.state.cell))),
    ),
    view.download$.pipe(tap((test) => download(TEST_FILE, new Blob([test])))),
    view.copy$.pipe(
      switchMap(() => copyText(view.select())),
      tap((isCopied) =>
        messages.say(isCopied ? 'The test is copied.' : 'The test is selected, for you to copy.'),
      ),
    ),
  );
}
