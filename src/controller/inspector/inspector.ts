import {
  animationFrames,
  audit,
  identity,
  combineLatest,
  distinctUntilChanged,
  filter,
  map,
  merge,
  Observable,
  skip,
  tap,
  type Subscription,
} from 'rxjs';
import { bindAll, bindLatest } from '../../model/binding.ts';
import type { Inspection } from '../../model/inspector/inspection.ts';
import { lanesWith } from '../../model/inspector/lanes.ts';
import { restBetween } from '../../model/inspector/pace.ts';
import { toggle } from '../../model/shared/operators.ts';
import { isAtStake } from '../../model/shared/what-counts.ts';
import { InspectorView, positionInWords } from '../../view/inspector/inspector.ts';
import { holdButton } from '../../view/shared/page.ts';
import { turningsOf } from '../../view/shared/upright.ts';
import type { Services } from '../services/services.ts';
import { cellChoicesOf, cursorMovesOf, disclosuresOf } from './controls.ts';
import { HiddenLanes } from './hidden-lanes.ts';
import { inspectionsOf, type Sources } from './inspections.ts';
import { PastOnBoard } from './past.ts';

/** On a board of more cells than this a frame is dear, so the panel is drawn less often. */
const LARGE_BOARD = 2500;

/** Opens the panel at one request and closes it at the next. */
export function bindInspector(request$: Observable<unknown>, sources: Sources): Subscription {
  const hidden = new HiddenLanes(sources.storage);
  return request$.pipe(toggle(() => inspect(sources, hidden))).subscribe();
}

/** Shows the panel while subscribed to, and completes when the user closes it. */
function inspect(sources: Sources, hidden: HiddenLanes): Observable<never> {
  return new Observable((subscriber) => {
    const view = new InspectorView();
    return view.panel.bind(
      holdButton('streams', 'aria-expanded'),
      view.switches.hidden$.subscribe((lanes) => hidden.set(lanes)),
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
    view.show(game.field, state, lanes, hidden.keys, settings.values.sound);
  };

  const announcePosition = (): void => {
    // Screen readers already announce a slider's value.
    if (view.isSliderFocused) return;
    messages.announce(
      `${positionInWords(game.field, inspection.state)} ${view.stopsInWords}`.trim(),
    );
  };

  // The map has every stream, so its steps skip none.
  const lanes$ = combineLatest([hidden.keys$, view.tabs.tab$]).pipe(
    tap(([lanes, tab]) => inspection.hideLanes(tab === 'Map' ? new Set() : lanes)),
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
    cursorMovesOf(inspection, view).subscribe(() => {
      show();
      announcePosition();
    }),
    // An exported test is of the moves so far and the chosen cell, so it goes when they change.
    merge(game.turn$, view.disclosure.close$).subscribe(() => view.disclosure.clear()),
    merge(
      lanes$,
      cellChoicesOf(inspection, view, services).pipe(tap(() => view.disclosure.clear())),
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
