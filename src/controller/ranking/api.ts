import { Refusal, type Receipt, type RefusalCode } from '../../model/ranking/protocol.ts';
import { identity } from './identity.ts';
import { hasRanking } from './presence.ts';

interface Request {
  readonly body?: unknown;
  readonly patienceMs?: number;
}

interface Refused {
  readonly code?: RefusalCode;
  readonly reason?: string;
  readonly receipt?: Receipt;
}

/** Asks the ranking's server, at a path under api/. Whatever goes wrong is a `Refusal`. */
export async function ask<Answer>(
  method: 'GET' | 'POST' | 'PATCH' | 'DELETE',
  path: string,
  { body, patienceMs = 15_000 }: Request = {},
): Promise<Answer> {
  if (!hasRanking) throw new Refusal('unavailable', 'This site has no ranking.');
  if (!navigator.onLine) throw new Refusal('unavailable', 'You are offline.');
  const { secret } = await identity();

  let refused: Refused | null = null;
  try {
    const response = await fetch(`api/${path}`, {
      method,
      headers: { Authorization: `Bearer ${secret}`, 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(patienceMs),
    });
    if (response.ok) return (await response.json()) as Answer;
    refused = (await response.json()) as Refused | null;
  } catch {
    // There was no answer, or one from something in between, such as a proxy's error page.
  }
  if (refused?.code && refused.reason)
    throw new Refusal(refused.code, refused.reason, refused.receipt);
  throw new Refusal('unavailable', 'The ranking cannot be reached.');
}
