import {
  distinctUntilChanged,
  filter,
  interval,
  map,
  merge,
  Observable,
  startWith,
  Subscription,
} from 'rxjs';
import type { Cell } from '../cell.ts';
import type { Game } from '../game.ts';
import { reportSubscriptions } from '../marbles/subscriptions.ts';
import { valueAsText } from '../marbles/values.ts';
import { cuesOf } from '../shared/cues.ts';
import type { Press } from '../shared/mouse.ts';
import type { Touch } from '../shared/touch.ts';
import { Watcher, type Watching } from '../shared/watcher.ts';
import { TICK_MS, ticksOf } from '../timer.ts';
import type { Signal } from './lanes.ts';

const CELL_STREAMS = ['content$', 'mark$', 'clicked$', 'outcome$', 'face$'] as const;

/** Like `merge` with a `map` for each cell, but with a third of the subscribers. */
function ofEachCell(
  cells: readonly Cell[],
  name: (typeof CELL_STREAMS)[number],
): Observable<{ value: unknown; owner: number }> {
  return new Observable((subscriber) =>
    cells.forEach((cell, owner) => {
      const value$: Observable<unknown> = cell[name];
      subscriber.add(value$.subscribe((value) => subscriber.next({ value, owner })));
    }),
  );
}

/**
 * Listens to every stream of a game, and writes to none. A subject tells its subscribers in turn,
 * so each stream is tapped before those derived from it: a cause is then heard before its effect.
 */
export function tapGame(game: Game, hear: (signal: Signal) => void): Subscription {
  const { watch, heard$ } = new Watcher();
  const taps = new Subscription();
  const tap = (watched$: Observable<unknown>): void => taps.add(watched$.subscribe());
  const interval$ = interval(TICK_MS).pipe(
    reportSubscriptions((value) => hear({ lane: 'interval', value })),
  );

  const signalOf = ({ name, value }: Watching): Signal => {
    const isOfCell = CELL_STREAMS.some((other) => other === name);
    return { lane: name.slice(0, -1), ...(isOfCell ? (value as object) : { value }) } as Signal;
  };

  taps.add(heard$.subscribe((heard) => hear(signalOf(heard))));
  tap(watch('move$', game.move$));
  for (const name of CELL_STREAMS) tap(watch(name, ofEachCell(game.cells, name)));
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
    value: { name, text: valueAsText(value), isEarlier },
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
