import * as v from 'valibot';
import { reasonOf } from '../../model/archive/format.ts';
import { Refusal, type Account, type SignInAttempt } from '../../model/ranking/protocol.ts';
import type { Messages } from '../../view/dialogs/messages.ts';
import { clicksOn } from '../../view/dom.ts';
import { signInButton } from '../../view/ranking/notes.ts';
import { attempt as quietly } from '../storage/pocket.ts';
import { ask } from './api.ts';
import { become, stranger } from './identity.ts';

/** In `sessionStorage`, so that only the tab that left can finish the sign-in. */
const KEY = 'marblesweeper/sign-in';

const kept = v.object({
  version: v.literal(1),
  attempt: v.object({ state: v.string(), nonce: v.string(), verifier: v.string() }),
});

export function needsSignIn(error: unknown): boolean {
  return error instanceof Refusal && error.code === 'sign-in-needed';
}

/** Says `text` under the board, with a button to sign in. */
export function offerSignIn(messages: Messages, text: string): void {
  const button = signInButton();
  clicksOn(button).subscribe(() => void signIn().catch((error) => messages.warn(reasonOf(error))));
  messages.say(`${text} `, button);
}

/** Leaves for the provider's page, which sends the browser back to this one. */
export async function signIn(): Promise<void> {
  const body = { page: new URL('./', location.href).href };
  const { url, attempt } = await ask<{ url: string; attempt: SignInAttempt }>('POST', 'sign-in', {
    body,
  });
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ version: 1, attempt }));
  } catch (cause) {
    throw new Error("Signing in needs this browser's storage, which is blocked or full.", {
      cause,
    });
  }
  location.assign(url);
}

/** The account, if the provider has just sent the browser back. Otherwise null. */
export async function finishSignIn(): Promise<Account | null> {
  const url = location.href;
  const stored = quietly((): unknown => JSON.parse(sessionStorage.getItem(KEY) ?? ''));
  if (!new URL(url).searchParams.has('state') || !v.is(kept, stored)) return null;
  sessionStorage.removeItem(KEY);
  history.replaceState(null, '', location.pathname);
  return become(await ask<Account>('POST', 'session', { body: { url, attempt: stored.attempt } }));
}

export async function signOut(): Promise<void> {
  // Whoever leaves a shared computer is signed out there, even if the server cannot be told.
  await ask('DELETE', 'session').catch(() => {});
  become(stranger());
}
