import { expect, it, onTestFinished } from 'vitest';
import { SESSION_LIFE_MS } from '../../src/server/ranking/identity.ts';
import { promptFor } from '../../src/server/ranking/provider.ts';
import { settingsOf } from '../../src/server/ranking/settings.ts';
import { rowsOf } from './support/client.ts';
import { startProvider } from './support/provider.ts';
import { startServer } from './support/server.ts';

async function startBoth() {
  const provider = await startProvider();
  onTestFinished(provider.stop);
  const server = await startServer({ provider: settingsOf(provider.environment).provider });
  const visitor = server.client();
  const begin = () => visitor.send('POST', 'sign-in', { page: server.url });

  /** Follows the provider's redirects as a browser would, up to the return to the game. */
  async function visitProvider(account, cookies = []) {
    const started = await begin();
    let { url } = started;
    while (!url.startsWith(server.url)) {
      const query = url.includes('/interaction/') ? `?as=${account}` : '';
      const { headers } = await fetch(url + query, {
        redirect: 'manual',
        headers: { cookie: cookies.join('; ') },
      });
      cookies.unshift(...headers.getSetCookie().map((cookie) => cookie.split(';')[0]));
      url = new URL(headers.get('Location'), url).href;
    }
    return { url, attempt: started.attempt };
  }

  const finish = (returned) => visitor.send('POST', 'session', returned);
  return {
    register: () => provider.register(server.url),
    server,
    visitor,
    begin,
    visitProvider,
    finish,
  };
}

it('makes an account one player in every browser, and publishes no address', async () => {
  const { register, server, visitor, visitProvider, finish } = await startBoth();
  register();
  expect(await visitor.ticket()).toMatchObject({ http: 401, code: 'sign-in-needed' });

  const accounts = [];
  for (const name of ['ada', 'ada', 'bob'])
    accounts.push(await finish(await visitProvider(`${name}@school.test`)));
  expect(accounts.map(({ label }) => label)).toEqual(['Ada L', 'Ada L', null]);
  const [atHome, atSchool, bob] = accounts.map(({ secret }) => server.client(secret));
  await atHome.win('Ada', 5000);
  await atSchool.win('Countess', 6000);
  await bob.win('Bob', 7000);

  expect(rowsOf((await atHome.ranking()).own)).toEqual([[1, 'Countess', 5000]]);
  const { entries } = await visitor.ranking();
  expect(entries).toHaveLength(2);
  expect(JSON.stringify(entries)).not.toMatch(/@|school/);

  await atSchool.send('DELETE', 'session');
  expect((await atSchool.ticket()).http).toBe(401);
  expect(await atHome.send('GET', 'session')).toMatchObject({ signIn: true, signedIn: true });
  server.wait(SESSION_LIFE_MS);
  expect((await atHome.ticket()).http).toBe(401);
});

it('has the provider ask again in a browser that it knows', async () => {
  const { register, visitProvider, finish } = await startBoth();
  register();
  const cookies = [];
  await finish(await visitProvider('ada@school.test', cookies));
  const { url } = await visitProvider('Cancel', cookies);
  expect(new URL(url).searchParams.get('error')).toBe('access_denied');
});

it.each([
  [{ issuer: 'https://accounts.google.com' }, 'select_account'],
  [{ prompt_values_supported: ['none', 'select_account'] }, 'select_account'],
  [{ prompt_values_supported: ['login', 'select_account'] }, 'login'],
])('asks the provider %j for %s', (metadata, prompt) => expect(promptFor(metadata)).toBe(prompt));

it('refuses a return that does not match its attempt, or comes twice', async () => {
  const { register, visitProvider, finish } = await startBoth();
  register();
  const failed = { http: 400, code: 'sign-in-failed' };
  for (const part of ['state', 'nonce', 'verifier']) {
    const { url, attempt } = await visitProvider('ada@school.test');
    expect(await finish({ url, attempt: { ...attempt, [part]: 'x'.repeat(43) } })).toMatchObject(
      failed,
    );
  }
  const returned = await visitProvider('ada@school.test');
  expect((await finish(returned)).http).toBe(201);
  expect(await finish(returned)).toMatchObject(failed);
});

it('answers 503 while the provider is down, and recovers', async () => {
  const { register, begin, visitor } = await startBoth();
  expect(await begin()).toMatchObject({ http: 503, reason: expect.stringContaining('provider') });
  expect((await visitor.ranking()).http).toBe(200);
  register();
  expect(Object.fromEntries(new URL((await begin()).url).searchParams)).toMatchObject({
    response_type: 'code',
    code_challenge_method: 'S256',
    scope: 'openid profile',
  });
});
