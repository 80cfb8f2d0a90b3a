import type { Observable, Subscription } from 'rxjs';
import { byId } from '../dom.ts';

/** The mark beside the clock, on a game that will set no best time. */
export function bindPracticeMark(isPractice$: Observable<boolean>): Subscription {
  return isPractice$.subscribe((isPractice) => (byId('practice').hidden = !isPractice));
}
