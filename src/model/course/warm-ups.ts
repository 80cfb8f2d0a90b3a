// The first exercises of the course, which are simpler than any stream that the game needs.
import { BehaviorSubject, map, scan, startWith, type Observable } from 'rxjs';
import type { Mark } from '../cell.ts';
import type { Turn } from '../turn.ts';

const NEXT: Record<Mark, Mark> = { none: 'flag', flag: 'question', question: 'none' };

/**
 * How many cells each turn opens. Here a flood opens three, and then comes a mark.
 *
 *     turn$     -f--m
 *     opened$   -3--0
 */
export function openedOf(turn$: Observable<Turn>): Observable<number> {
  return turn$.pipe(map(({ effect }) => (effect.kind === 'open' ? effect.cells.length : 0)));
}

/**
 * The running total.
 *
 *     count$   --3--0--1
 *     total$   0-3--3--4
 */
export function totalOf(count$: Observable<number>): Observable<number> {
  return count$.pipe(
    scan((total, count) => total + count, 0),
    startWith(0),
  );
}

/**
 * A cell's mark, by itself. Here it is cycled twice: from none (n) to flag (f) to question (q).
 *
 *     cycle   --c---c
 *     mark$   n-f---q
 */
export function createMark(): { mark$: Observable<Mark>; cycle: () => void } {
  const mark = new BehaviorSubject<Mark>('none');
  return {
    mark$: mark.asObservable(),
    cycle: () => mark.next(NEXT[mark.value]),
  };
}
