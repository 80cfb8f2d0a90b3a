import { interval, map, Subscription, type Observable } from 'rxjs';
import type { Game } from '../game.ts';
import { cuesOf } from '../shared/cues.ts';
import { TICK_MS, ticksOf } from '../timer.ts';
import type { LaneId, Signal, Values } from './lanes.ts';
import { reportSubscriptions } from '../marbles/subscriptions.ts';

/**
 * Listens to every stream of a game, and writes to none. A subject tells its subscribers in turn,
 * so each stream is tapped before those derived from it: a cause is then heard before its effect.
 */
export function tapGame(game: Game, hear: (signal: Signal) => void): Subscription {
  const taps = new Subscription();
  const tap = <Id extends LaneId>(lane: Id, value$: Observable<Values[Id]>, owner?: number): void =>
    taps.add(value$.subscribe((value) => hear({ lane, value, owner } as Signal)));

  tap('move', game.move$);
  game.cells.forEach((cell, index) => {
    tap('content', cell.content$, index);
    tap('mark', cell.mark$, index);
    tap('clicked', cell.clicked$, index);
    tap('outcome', cell.outcome$, index);
    tap('face', cell.face$, index);
  });
  tap('won', game.board.won$);
  tap('lost', game.board.lost$);
  tap('status', game.status$);
  tap('minesLeft', game.minesLeft$);

  const interval$ = interval(TICK_MS).pipe(
    reportSubscriptions((value) => hear({ lane: 'interval', value })),
  );
  tap('ticks', ticksOf(game.status$, interval$).pipe(map(() => 1)));
  tap('seconds', game.seconds$);
  tap('turn', game.turn$);
  tap('cue', cuesOf(game.turn$));
  return taps;
}
