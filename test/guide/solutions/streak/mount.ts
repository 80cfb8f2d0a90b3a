import { switchMap, type Subscription } from 'rxjs';
import type { Services } from '../../../../src/controller/services/services.ts';
import { streakOf } from './model.ts';
import { bindStreak } from './view.ts';

export function mountStreak({ session, watch }: Services): Subscription {
  const streak$ = session.game$.pipe(switchMap((game) => streakOf(game.turn$)));
  return bindStreak(watch('streak$', streak$));
}
