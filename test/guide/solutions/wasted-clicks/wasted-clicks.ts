import { filter, scan, startWith, type Observable } from 'rxjs';
import type { Turn } from '../../../../src/model/turn.ts';

export function wastedClicksOf(turn$: Observable<Turn>): Observable<number> {
  return turn$.pipe(
    filter(({ effect }) => effect.kind === 'wasted'),
    scan((count) => count + 1, 0),
    startWith(0),
  );
}
