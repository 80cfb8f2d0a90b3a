import { distinctUntilChanged, filter, map, merge, Observable, switchMap } from 'rxjs';
import type { Game } from '../../model/game.ts';
import type { Touch } from '../../model/gestures/touch.ts';
import { Inspection } from '../../model/trace/inspection.ts';
import type { Signal } from '../../model/trace/lanes.ts';
import { Trace } from '../../model/trace/trace.ts';
import type { App } from '../app/app.ts';

/** An inspection of each game in turn. The taps come off a game when the next one starts. */
export function inspectionsOf(app: App): Observable<Inspection> {
  return app.session.game$.pipe(switchMap((game) => liveInspection(app, game)));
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
