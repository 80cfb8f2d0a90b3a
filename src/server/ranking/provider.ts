import * as oidc from 'openid-client';
import { Refusal, type SignInAttempt } from '../../model/ranking/protocol.ts';
import { messageOf, type Log } from './database.ts';
import type { ProviderSettings } from './settings.ts';

const TIMEOUT_SECONDS = 10;

interface Identity {
  readonly issuer: string;
  readonly subject: string;
  readonly label: string | null;
}

/**
 * Signing out here leaves the provider's own session, in which the next pupil at that computer
 * would come back as the last. So it is told to ask. Google only offers a choice of accounts.
 */
export function promptFor({
  issuer,
  prompt_values_supported: offered,
}: oidc.ServerMetadata): string {
  const canOnlyChoose = Array.isArray(offered)
    ? offered.includes('select_account') && !offered.includes('login')
    : issuer === 'https://accounts.google.com';
  return canOnlyChoose ? 'select_account' : 'login';
}

/**
 * An OpenID Connect provider, used by the code flow with PKCE. The browser keeps the attempt
 * between the two steps, so they need no cookie and may reach different servers.
 */
export class Provider {
  readonly #settings: ProviderSettings;
  readonly #log: Log;
  #discovery: Promise<oidc.Configuration> | undefined;

  constructor(settings: ProviderSettings, log: Log) {
    this.#settings = settings;
    this.#log = log;
  }

  /** Where to send the browser. The provider returns it only to a `page` that is registered there. */
  async begin(page: string): Promise<{ url: string; attempt: SignInAttempt }> {
    const [state, nonce] = [oidc.randomState(), oidc.randomNonce()];
    const verifier = oidc.randomPKCECodeVerifier();
    const configuration = await this.#configuration();
    const url = oidc.buildAuthorizationUrl(configuration, {
      prompt: promptFor(configuration.serverMetadata()),
      redirect_uri: page,
      // The e-mail address is never asked for, so it cannot be published.
      scope: 'openid profile',
      state,
      nonce,
      code_challenge: await oidc.calculatePKCECodeChallenge(verifier),
      code_challenge_method: 'S256',
    });
    return { url: url.href, attempt: { state, nonce, verifier } };
  }

  /** Who signed in, from the address to which the provider returned the browser. */
  async finish(returnedTo: string, { state, nonce, verifier }: SignInAttempt): Promise<Identity> {
    const configuration = await this.#configuration();
    const checks = { expectedState: state, expectedNonce: nonce, pkceCodeVerifier: verifier };
    try {
      const tokens = await oidc.authorizationCodeGrant(configuration, new URL(returnedTo), checks);
      // With a nonce to expect, the library has already insisted on an ID token.
      const { iss, sub, name } = tokens.claims() as oidc.IDToken;
      const label = typeof name === 'string' && !name.includes('@') ? name : null;
      return { issuer: iss, subject: sub, label };
    } catch (error) {
      const code = error instanceof Error && 'error' in error ? error.error : undefined;
      if (code === 'access_denied')
        throw new Refusal('sign-in-failed', 'The sign-in was cancelled.');
      this.#log(`A sign-in failed: ${JSON.stringify(code ?? messageOf(error))}`);
      throw new Refusal('sign-in-failed', 'The provider did not confirm the sign-in. Try again.');
    }
  }

  /** Asked for at the first sign-in, and again after a failure. */
  #configuration(): Promise<oidc.Configuration> {
    const { issuer, clientId, clientSecret } = this.#settings;
    const execute = issuer.protocol === 'http:' ? [oidc.allowInsecureRequests] : [];
    this.#discovery ??= oidc
      .discovery(issuer, clientId, clientSecret, undefined, { execute, timeout: TIMEOUT_SECONDS })
      .catch((error: unknown) => {
        this.#discovery = undefined;
        this.#log(`The sign-in provider ${issuer.href} failed: ${messageOf(error)}`);
        throw new Refusal('unavailable', 'The sign-in provider cannot be reached just now.');
      });
    return this.#discovery;
  }
}
