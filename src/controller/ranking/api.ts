import { firstValueFrom, merge, Subject } from 'rxjs';
import { Refusal, type Receipt, type RefusalCode } from '../../model/ranking/protocol.ts';
import { reconnections } from '../../view/ranking/returns.ts';
import { hasRanking } from '../../view/ranking/switch.ts';
import type { Identity } from './identity.ts';

interface Options {
  readonly body?: unknown;
  readonly timeoutMs?: number;
}

interface Refused {
  readonly code?: RefusalCode;
  readonly reason?: string;
  readonly receipt?: Receipt;
}

/** The ranking's server, as this browser's player. */
export class RankingApi {
  readonly identity: Identity;
  readonly #reached = new Subject<void>();
  /** Each time that the server does what it was asked, which shows that an outage is over. */
  readonly reached$ = this.#reached.asObservable();
  /** Each sign that a request which failed is worth making again at once. */
  readonly wake$ = merge(reconnections(), this.reached$);

  constructor(identity: Identity) {
    this.identity = identity;
  }

  /** Asks at a path under api/. Whatever goes wrong is a `Refusal`. */
  async ask<Answer>(
    method: 'GET' | 'POST' | 'PATCH' | 'DELETE',
    path: string,
    { body, timeoutMs = 15_000 }: Options = {},
  ): Promise<Answer> {
    if (!hasRanking()) throw new Refusal('unavailable', 'This site has no ranking.');

    const { secret } = await firstValueFrom(this.identity.account$);
    let refused: Refused | null = null;
    try {
      const response = await fetch(`api/${path}`, {
        method,
        headers: { Authorization: `Bearer ${secret}`, 'Content-Type': 'application/json' },
        body: JSON.stringify(body),
        signal: AbortSignal.timeout(timeoutMs),
      });
      const answer: unknown = await response.json();
      if (response.ok) {
        this.#reached.next();
        return answer as Answer;
      }
      refused = answer as Refused | null;
    } catch {
      // There was no answer, or one from something in between, such as a proxy's error page.
    }
    if (refused?.code && refused.reason)
      throw new Refusal(refused.code, refused.reason, refused.receipt);
    // `onLine` only explains a failure: a server on this machine answers with the Wi-Fi off.
    throw new Refusal(
      'unavailable',
      navigator.onLine ? 'The ranking cannot be reached.' : 'You are offline.',
    );
  }
}
