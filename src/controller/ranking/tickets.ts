import {
  BehaviorSubject,
  defer,
  ignoreElements,
  map,
  merge,
  noop,
  shareReplay,
  switchMap,
  take,
  tap,
  withLatestFrom,
  type Observable,
} from 'rxjs';
import { Refusal, type Admission, type Ticket } from '../../model/ranking/protocol.ts';
import { DAY_MS } from '../../model/ranking/week.ts';
import { reportErrors } from '../../model/shared/operators.ts';
import type { RankingApi } from './api.ts';

/** A first click may be waiting. */
const timeoutMs = 4000;

/** A player's next two tickets. The spare is for a restart that comes before the server answers. */
interface Pool {
  readonly secret: string;
  readonly renewAt: number;
  /** Asks for a new ticket at each subscription. */
  readonly fetch$: Observable<Ticket>;
  readonly next$: Observable<Ticket>;
  readonly spare$: Observable<Ticket>;
}

/**
 * Tickets fetched ahead, so that a first click seldom waits for the network. `peek$` emits the next
 * ticket, or fails with the reason. So does `take$`, which uses it up.
 */
export function ticketsOf(api: RankingApi): Record<'peek$' | 'take$', Observable<Ticket>> {
  const pools = new BehaviorSubject<Pool | null>(null);
  // Somebody else's tickets are of no use, and old ones leave too little time to send a result.
  const pool$ = api.identity.account$.pipe(
    withLatestFrom(pools),
    map(([{ secret }, pool]) =>
      pool?.secret === secret && Date.now() < pool.renewAt ? pool : newPool(secret, api),
    ),
  );
  const nextTicket = (after: (pool: Pool) => Pool): Observable<Ticket> =>
    pool$.pipe(
      switchMap((pool) => {
        const left = after(pool);
        pools.next(left);
        const refill$ = merge(left.next$, left.spare$).pipe(ignoreElements(), reportErrors(noop));
        return merge(refill$, pool.next$);
      }),
      take(1),
    );
  return {
    peek$: nextTicket((pool) => pool),
    take$: nextTicket((pool) => ({ ...pool, next$: pool.spare$, spare$: once(pool.fetch$) })),
  };
}

function newPool(secret: string, api: RankingApi): Pool {
  // Asking for a ticket would tell this too, but browsers log a refusal as an error.
  const admitted$ = defer(() => api.ask<Admission>('GET', 'session', { timeoutMs })).pipe(
    tap(({ signIn, signedIn }) => {
      if (signIn && !signedIn) throw new Refusal('sign-in-needed', 'Sign in to play ranked games.');
    }),
    once,
  );
  const fetch$ = admitted$.pipe(switchMap(() => api.ask<Ticket>('POST', 'tickets', { timeoutMs })));
  return {
    secret,
    renewAt: Date.now() + DAY_MS,
    fetch$,
    next$: once(fetch$),
    spare$: once(fetch$),
  };
}

/** The first subscriber asks, and all share the answer. After a failure, the next one asks again. */
function once<T>(request$: Observable<T>): Observable<T> {
  return request$.pipe(shareReplay(1));
}
