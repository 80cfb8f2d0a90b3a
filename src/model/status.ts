import { distinctUntilChanged, scan, startWith, withLatestFrom, type Observable } from 'rxjs';
import type { Outcome } from './cell.ts';
import type { Effect } from './move.ts';

export type Status = 'ready' | 'playing' | 'paused' | Outcome;

export function isOver(status: Status): status is Outcome {
  return status === 'won' || status === 'lost';
}

/**
 * Where the game stands after each move. The effects open cells (o), pause (p) and resume (u).
 * The status is ready (r), playing (p), paused (z) or won (w). The board is written before its
 * effect is sent, so `won$` is ahead.
 *
 *     effect$   --o--p--u--o
 *     won$      f---------t-
 *     status$   r-p--z--p--w
 */
export function statusOf(
  effect$: Observable<Effect>,
  won$: Observable<boolean>,
  lost$: Observable<boolean>,
): Observable<Status> {
  return effect$.pipe(
    withLatestFrom(won$, lost$),
    scan((status: Status, [{ kind }, won, lost]): Status => {
      if (lost) return 'lost';
      if (won) return 'won';
      if (kind === 'pause') return 'paused';
      return kind === 'open' || kind === 'resume' ? 'playing' : status;
    }, 'ready'),
    startWith<Status>('ready'),
    distinctUntilChanged(),
  );
}

/**
 * The mines less the flags, which can go below zero. Here f flags a cell and q questions it.
 *
 *     effect$      --f--f--q
 *     minesLeft$   2-1--0--1
 */
export function minesLeftOf(effect$: Observable<Effect>, mines: number): Observable<number> {
  return effect$.pipe(
    scan((left, effect) => {
      if (effect.kind !== 'mark') return left;
      return left + Number(effect.from === 'flag') - Number(effect.to === 'flag');
    }, mines),
    startWith(mines),
    distinctUntilChanged(),
  );
}
