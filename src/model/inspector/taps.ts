import {
  distinctUntilChanged,
  filter,
  interval,
  map,
  merge,
  startWith,
  Subscription,
  type Observable,
} from 'rxjs';
import type { Game } from '../game.ts';
import { reportSubscriptions } from '../marbles/subscriptions.ts';
import { describe } from '../marbles/values.ts';
import { cuesOf } from '../shared/cues.ts';
import type { Press } from '../shared/mouse.ts';
import type { Touch } from '../shared/touch.ts';
import { Watcher, type Watching } from '../shared/watcher.ts';
import { TICK_MS, ticksOf } from '../timer.ts';
import type { LaneId, Signal, Values } from './lanes.ts';

/**
 * Listens to every stream of a game, and writes to none. A subject tells its subscribers in turn,
 * so each stream is tapped before those derived from it: a cause is then heard before its effect.
 */
export function tapGame(game: Game, hear: (signal: Signal) => void): Subscription {
  const { watch, heard$ } = new Watcher();
  const taps = new Subscription();
  const tap = (watched$: Observable<unknown>): void => taps.add(watched$.subscribe());
  // A board has up to 50,000 of these, and each must say whose it is.
  const tapCell = <Id extends LaneId>(
    lane: Id,
    value$: Observable<Values[Id]>,
    owner: number,
  ): void => taps.add(value$.subscribe((value) => hear({ lane, value, owner } as Signal)));
  const interval$ = interval(TICK_MS).pipe(
    reportSubscriptions((value) => hear({ lane: 'interval', value })),
  );

  taps.add(
    heard$.subscribe(({ name, value }) => hear({ lane: name.slice(0, -1), value } as Signal)),
  );
  tap(watch('move$', game.move$));
  game.cells.forEach((cell, index) => {
    tapCell('content', cell.content$, index);
    tapCell('mark', cell.mark$, index);
    tapCell('clicked', cell.clicked$, index);
    tapCell('outcome', cell.outcome$, index);
    tapCell('face', cell.face$, index);
  });
  tap(watch('won$', game.board.won$));
  tap(watch('lost$', game.board.lost$));
  tap(watch('status$', game.status$));
  tap(watch('minesLeft$', game.minesLeft$));
  tap(watch('ticks$', ticksOf(game.status$, interval$).pipe(map(() => 1))));
  tap(watch('seconds$', game.seconds$));
  tap(watch('turn$', game.turn$));
  tap(watch('cue$', cuesOf(game.turn$)));
  return taps;
}

/** What the features' watched streams hold now, and all that they emit. */
export function signalsOf({ heard$, latest }: Watcher): Observable<Signal> {
  const named = <T>(wanted: string): Observable<T> =>
    heard$.pipe(
      filter(({ name }) => name === wanted),
      map(({ value }) => value as T),
    );
  const isOwn = (heard: Watching | null): heard is Watching =>
    heard !== null && heard.name !== 'press$' && heard.name !== 'touch$';
  const signalOf = ({ name, value }: Watching, isEarlier = false): Signal => ({
    lane: 'watched',
    value: { name, text: typeof value === 'string' ? value : describe(value), isEarlier },
  });
  return merge(
    named<Press>('press$').pipe(map((value): Signal => ({ lane: 'press', value }))),
    // The page reports each pixel of each touch anywhere. A lane has room for one move to a touch.
    named<Touch>('touch$').pipe(
      distinctUntilChanged((before, touch) => before.kind === 'move' && touch.kind === 'move'),
      filter(({ cell }) => cell !== null),
      map((value): Signal => ({ lane: 'touch', value })),
    ),
    heard$.pipe(
      filter(isOwn),
      map((heard) => signalOf(heard)),
      startWith(...[...latest.values()].filter(isOwn).map((heard) => signalOf(heard, true))),
    ),
  );
}
