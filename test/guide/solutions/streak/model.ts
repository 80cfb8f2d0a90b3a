import { distinctUntilChanged, scan, startWith, type Observable } from 'rxjs';
import type { Turn } from '../../../../src/model/turn.ts';

export function streakOf(turn$: Observable<Turn>): Observable<number> {
  return turn$.pipe(
    scan((streak, { effect }) => {
      if (effect.kind === 'wasted') return 0;
      return effect.kind === 'open' ? streak + 1 : streak;
    }, 0),
    startWith(0),
    distinctUntilChanged(),
  );
}
