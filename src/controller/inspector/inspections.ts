import {
  combineLatest,
  distinctUntilChanged,
  filter,
  map,
  merge,
  Observable,
  switchMap,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Game } from '../../model/game.ts';
import { Inspection } from '../../model/inspector/inspection.ts';
import type { Signal } from '../../model/inspector/lanes.ts';
import { Trace } from '../../model/inspector/trace.ts';
import { replay } from '../../model/records/replay.ts';
import type { Press } from '../../model/shared/mouse.ts';
import type { Touch } from '../../model/shared/touch.ts';
import type { Watched } from '../services/between-features.ts';
import type { Services } from '../services/services.ts';

/** The streams of other features that the inspector shows. */
export interface Sources extends Services {
  readonly press$: Observable<Press>;
  readonly touch$: Observable<Touch>;
  readonly watched$: Observable<Watched | null>;
}

/** An inspection of whatever is on the board. The taps come off one game as the next comes on. */
export function inspectionsOf(sources: Sources): Observable<Inspection> {
  return combineLatest([sources.session.game$, sources.watched$]).pipe(
    switchMap(([game, watched]) =>
      watched ? replayInspection(watched) : liveInspection(game, sources),
    ),
  );
}

function replayInspection({ record, presses, place$, preview }: Watched): Observable<Inspection> {
  // A file has the pointer's whole path. Only the start of a drag is worth a marble.
  const pressed = presses.filter(
    ({ kind }, index) => kind !== 'move' || presses[index - 1]?.kind.endsWith('down'),
  );
  return new Observable((subscriber) => {
    const inspection = new Inspection(new Trace(record, pressed), replay(record));
    const played$ = place$.pipe(
      map(({ moves }) => moves),
      distinctUntilChanged(),
    );
    const atCursor$ = inspection.changed$.pipe(
      map(() => inspection.movesAtCursor),
      distinctUntilChanged(),
    );
    const bindings = bindAll(
      played$.subscribe((moves) => inspection.keepUpWith(moves)),
      // The replay's figures, and "Play from here", go by the position that is on the board.
      atCursor$.subscribe(preview),
      // The replay's own buttons take the board back.
      place$
        .pipe(filter(({ isPreview }) => !isPreview && !inspection.isLive))
        .subscribe(() => inspection.select(null)),
      () => preview(null),
    );
    subscriber.next(inspection);
    return bindings;
  });
}

function liveInspection(game: Game, { press$, touch$, stage }: Sources): Observable<Inspection> {
  const input$ = merge(
    press$.pipe(map((value): Signal => ({ lane: 'press', value }))),
    touchesOnBoard(touch$).pipe(map((value): Signal => ({ lane: 'touch', value }))),
  ).pipe(filter(() => stage.isLive));
  return new Observable((subscriber) => {
    const trace = new Trace(game.record);
    subscriber.add(trace.follow(game));
    subscriber.add(input$.subscribe((signal) => trace.add(signal, game.elapsedMs)));
    subscriber.next(new Inspection(trace, game));
  });
}

/** The page reports each pixel of each touch anywhere. A lane has room for one move to a touch. */
function touchesOnBoard(touch$: Observable<Touch>): Observable<Touch> {
  return touch$.pipe(
    distinctUntilChanged((before, touch) => before.kind === 'move' && touch.kind === 'move'),
    filter(({ cell }) => cell !== null),
  );
}
