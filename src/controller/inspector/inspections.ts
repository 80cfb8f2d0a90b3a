import {
  combineLatest,
  distinctUntilChanged,
  filter,
  map,
  merge,
  Observable,
  switchMap,
} from 'rxjs';
import type { Game } from '../../model/game.ts';
import type { Touch } from '../../model/gestures/touch.ts';
import { replay } from '../../model/records/replay.ts';
import { Inspection } from '../../model/trace/inspection.ts';
import type { Signal } from '../../model/trace/lanes.ts';
import { Trace } from '../../model/trace/trace.ts';
import type { App } from '../app/app.ts';
import { watched$, type Watched } from '../replay/watched.ts';

/** An inspection of whatever is on the board. The taps come off one game as the next comes on. */
export function inspectionsOf(app: App): Observable<Inspection> {
  return combineLatest([app.session.game$, watched$]).pipe(
    switchMap(([game, watched]) =>
      watched ? replayInspection(watched) : liveInspection(app, game),
    ),
  );
}

function replayInspection({ record, presses, playback }: Watched): Observable<Inspection> {
  // A file has the pointer's whole path. Only the start of a drag is worth a marble.
  const pressed = presses.filter(
    ({ kind }, index) => kind !== 'move' || presses[index - 1]?.kind.endsWith('down'),
  );
  const played$ = playback.playhead$.pipe(
    map(({ moves }) => moves),
    distinctUntilChanged(),
  );

  return new Observable((subscriber) => {
    const inspection = new Inspection(
      new Trace(record, pressed),
      replay({ ...record, practice: true }),
    );
    subscriber.add(played$.subscribe((moves) => inspection.keepUpWith(moves)));
    // The replay's figures, and "Play from here", go by the position that is on the board.
    const visited$ = inspection.changed$.pipe(
      map(() => inspection.movesAtCursor),
      distinctUntilChanged(),
    );
    subscriber.add(visited$.subscribe((moves) => playback.glance(moves)));
    subscriber.add(() => playback.glance(null));
    subscriber.next(inspection);
  });
}

function liveInspection({ pointers, session }: App, game: Game): Observable<Inspection> {
  const input$ = merge(
    pointers.press$.pipe(map((value): Signal => ({ lane: 'press', value }))),
    touchesOnBoard(pointers.touch$).pipe(map((value): Signal => ({ lane: 'touch', value }))),
  ).pipe(filter(() => session.scene === game));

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
