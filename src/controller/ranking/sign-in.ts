import { noop } from 'rxjs';
import * as v from 'valibot';
import type { Account, SignInAttempt } from '../../model/ranking/protocol.ts';
import { attempt } from '../services/storage/local-store.ts';
import type { RankingApi } from './api.ts';
import { anonymousIdentity } from './identity.ts';

/** In `sessionStorage`, so that only the tab that left can finish the sign-in. */
const KEY = 'marblesweeper/sign-in';
const kept = v.object({
  version: v.literal(1),
  attempt: v.object({ state: v.string(), nonce: v.string(), verifier: v.string() }),
});

type SignInStart = { url: string; attempt: SignInAttempt };

/** Leaves for the provider's page, which sends the browser back to this one. */
export async function signIn(api: RankingApi): Promise<void> {
  const body = { page: new URL('./', location.href).href };
  const { url, attempt } = await api.ask<SignInStart>('POST', 'sign-in', { body });
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ version: 1, attempt }));
  } catch (cause) {
    const reason = "Signing in needs this browser's storage, which is blocked or full.";
    throw new Error(reason, { cause });
  }
  location.assign(url);
}

/** The account, if the provider has just sent the browser back. Otherwise null. */
export async function finishSignIn(api: RankingApi): Promise<Account | null> {
  const url = location.href;
  const stored = attempt((): unknown => JSON.parse(sessionStorage.getItem(KEY) ?? ''));
  if (!new URL(url).searchParams.has('state') || !v.is(kept, stored)) return null;
  sessionStorage.removeItem(KEY);
  history.replaceState(null, '', location.pathname);
  const body = { url, attempt: stored.attempt };
  const { secret, label } = await api.ask<Account>('POST', 'session', { body });
  // Only a browser that is not signed in has null for a label.
  return api.identity.save({ secret, label: label ?? '' });
}

export async function signOut(api: RankingApi): Promise<void> {
  // Whoever leaves a shared computer is signed out there, even if the server cannot be told.
  await api.ask('DELETE', 'session').catch(noop);
  api.identity.save(anonymousIdentity());
}
