import { map, merge, takeWhile, type Observable } from 'rxjs';
import type { Game } from '../game.ts';
import { isOver } from '../status.ts';
import type { Attempt, Role } from './attempts.ts';

/** A daily game's role, and how the first attempt stands, if there is anything to record. */
export interface Step {
  readonly role: Role;
  readonly outcome?: Attempt['outcome'];
}

/**
 * A step at each move and second, since another tab can change `roleNow` at any time. Here the
 * first attempt (f) is played (p) until help (h) ends it, and the rest is an extra go (e).
 *
 *     moves     --r-m---m-m-w
 *     helped$   ------h------
 *     step$     f-p-p-h-e-e-(e|)
 */
export function stepsOf(
  game: Game,
  helped$: Observable<unknown>,
  roleNow: () => Role,
): Observable<Step> {
  const stepAfter = (isHelp: boolean): Step => {
    const [role, { status }] = [roleNow(), game];
    if (role === 'first' && isHelp) return { role: 'extra', outcome: 'helped' };
    if (role !== 'first' || status === 'ready') return { role };
    return { role, outcome: isOver(status) ? status : 'playing' };
  };
  return merge(
    merge(game.turn$, game.seconds$).pipe(map(() => stepAfter(false))),
    helped$.pipe(map(() => stepAfter(true))),
  ).pipe(takeWhile(({ role }) => role !== 'behind' && !isOver(game.status), true));
}
