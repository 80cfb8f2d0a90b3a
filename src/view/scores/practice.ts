import { byId } from '../dom.ts';

/** The mark beside the clock, on a game that will set no best time. */
export function showPractice(isPractice: boolean): void {
  byId('practice').hidden = !isPractice;
}
