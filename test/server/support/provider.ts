import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import Provider from 'oidc-provider';
import MemoryAdapter from 'oidc-provider/lib/adapters/memory_adapter.js';

const ACCOUNTS = {
  'ada@school.test': { name: 'Ada L', email: 'ada@school.test' },
  'bob@school.test': { name: 'bob@school.test', email: 'bob@school.test' },
};

const client = { client_id: 'marblesweeper', client_secret: 'a secret for tests' };

/**
 * A real OpenID Connect provider on loopback, which insists on PKCE. It gives the environment for
 * a server that uses it, and works once that server's page has been `register`ed.
 */
export async function startProvider() {
  const server = createServer((_, response) => response.writeHead(503).end());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const issuer = `http://127.0.0.1:${server.address().port}`;

  function register(page) {
    const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
    const provider = new Provider(issuer, {
      clients: [{ ...client, redirect_uris: [page] }],
      // The default one, but without its warning against use in production.
      adapter: (model) => new MemoryAdapter(model),
      pkce: { required: () => true },
      claims: { profile: ['name'], email: ['email'] },
      // As Google does, it puts the claims in the ID token.
      conformIdTokenClaims: false,
      findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, ...ACCOUNTS[sub] }) }),
      // Its own sign-in page would load a font from the web.
      features: { devInteractions: { enabled: false } },
      jwks: { keys: [privateKey.export({ format: 'jwk' })] },
      cookies: { keys: ['a key for tests'] },
      ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    });
    const handle = provider.callback();
    server.removeAllListeners('request').on('request', (request, response) => {
      if (request.url === '/favicon.ico') response.writeHead(204).end();
      else if (request.url.startsWith('/interaction/')) interact(provider, request, response);
      else handle(request, response);
    });
  }

  return {
    environment: {
      OIDC_ISSUER: issuer,
      OIDC_CLIENT_ID: client.client_id,
      OIDC_CLIENT_SECRET: client.client_secret,
    },
    register,
    stop: () => void server.close().closeAllConnections(),
  };
}

/** The sign-in page: a link for each account, and one to cancel. */
async function interact(provider, request, response) {
  const { params } = await provider.interactionDetails(request, response);
  const accountId = new URL(request.url, provider.issuer).searchParams.get('as');
  if (!accountId) {
    const links = [...Object.keys(ACCOUNTS), 'Cancel'].map(
      (id) => `<p><a href="?as=${id}">${id}</a>`,
    );
    return response.writeHead(200, { 'Content-Type': 'text/html' }).end(links.join(''));
  }
  if (accountId === 'Cancel')
    return provider.interactionFinished(request, response, { error: 'access_denied' });
  const grant = new provider.Grant({ accountId, clientId: params.client_id });
  grant.addOIDCScope(params.scope);
  const consent = { grantId: await grant.save() };
  return provider.interactionFinished(request, response, { login: { accountId }, consent });
}
