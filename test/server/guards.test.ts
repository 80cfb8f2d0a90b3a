import { describe, expect, it } from 'vitest';
import { clientOf, MAX_BODY_BYTES, SUBMISSION_WEIGHT } from '../../src/server/ranking/guards.ts';
import { MAX_MOVES } from '../../src/server/ranking/requests.ts';
import { settingsOf } from '../../src/server/ranking/settings.ts';
import { startServer } from './support/server.ts';

it('names what is wrong with a request', async () => {
  const { send } = (await startServer()).client();
  for (const [request, http, reason] of [
    [['GET', 'rankings/easy'], 404, /beginner, intermediate, expert/],
    [['GET', 'rankings/expert?page=0'], 400, /page must be a whole number/],
    [['GET', 'rankings/expert?page=1e99'], 400, /page must be a whole number/],
    [['GET', 'rankings/expert?period=year'], 400, /all or week/],
    [['GET', 'results/abc'], 400, /whole number/],
    [['GET', 'results/999999999999'], 404, /no entry/],
    [['GET', 'nothing'], 404, /no such route/],
    [['POST', 'sign-in', {}], 404, /no such route/],
    [['POST', 'tickets', undefined, { Authorization: 'Bearer short' }], 401, /32 to 128/],
    [['POST', 'results', '{'], 400, /not valid JSON/],
    [['POST', 'results', 'null'], 400, /body is missing or wrong/],
    [['POST', 'results', '['.repeat(100_000) + ']'.repeat(100_000)], 400, /missing or wrong/],
    [['POST', 'results', '{}', { 'Content-Type': 'text/plain' }], 415, /application\/json/],
    [['POST', 'results', ' '.repeat(MAX_BODY_BYTES + 1)], 413, /at most 256 kB/],
  ]) {
    expect(await send(...request)).toMatchObject({ http, reason: expect.stringMatching(reason) });
  }
  expect(await send('GET', 'rankings/expert?page=999999999999')).toMatchObject({
    http: 200,
    entries: [],
  });
});

it('limits a body that does not state its length', async () => {
  const { url } = await startServer();
  const body = new Blob([' '.repeat(MAX_BODY_BYTES + 1)]).stream();
  expect((await fetch(`${url}api/results`, { method: 'POST', body, duplex: 'half' })).status).toBe(
    413,
  );
});

it('takes a game of exactly the most moves, and refuses one more', async () => {
  const server = await startServer();
  const ada = server.client();
  const submission = await ada.play('Ada', { preset: 'expert', timeMs: 1_000_000 });
  server.wait(1_000_000);
  const padded = (length) => {
    const { moves } = submission.record;
    const wasted = Array(length - moves.length).fill({ ...moves.at(-2) });
    return {
      ...submission,
      record: { ...submission.record, moves: moves.toSpliced(-1, 0, ...wasted) },
    };
  };
  expect(await ada.submit(padded(MAX_MOVES + 1))).toMatchObject({
    http: 413,
    reason: expect.stringMatching(/5000 moves/),
  });
  expect((await ada.submit(padded(MAX_MOVES))).http).toBe(201);
});

it('refuses to change anything for another site', async () => {
  const server = await startServer();
  const { send } = server.client();
  for (const [headers, http] of [
    [{ 'Sec-Fetch-Site': 'cross-site' }, 403],
    [{ 'Sec-Fetch-Site': 'same-site' }, 403],
    [{ Origin: 'http://elsewhere.test' }, 403],
    [{ Origin: 'null' }, 403],
    [{ Origin: new URL(server.url).origin }, 201],
    [{ Origin: 'https://behind-a-proxy.test', 'Sec-Fetch-Site': 'same-origin' }, 201],
  ]) {
    expect((await send('POST', 'tickets', undefined, headers)).http).toBe(http);
  }
  expect((await send('DELETE', 'results', undefined, { Origin: 'null' })).code).toBe('cross-site');
});

describe('the rate limit', () => {
  async function statusAfterUsingUp(trustedProxies) {
    const { send } = (
      await startServer({ rateLimit: SUBMISSION_WEIGHT + 1, trustedProxies })
    ).client();
    const from = (address) => ({ 'X-Forwarded-For': address });
    await send('POST', 'results', {}, from('192.0.2.1'));
    expect((await send('GET', 'health', undefined, from('192.0.2.1'))).http).toBe(200);
    const refused = await send('GET', 'health', undefined, from('192.0.2.1'));
    expect(refused).toMatchObject({ http: 429, code: 'too-often' });
    expect(Number(refused.headers.get('Retry-After'))).toBeGreaterThan(0);
    return (await send('GET', 'health', undefined, from('192.0.2.2'))).http;
  }

  it('ignores a forwarded address by default', async () =>
    expect(await statusAfterUsingUp(0)).toBe(429));
  it('believes it behind a trusted proxy', async () =>
    expect(await statusAfterUsingUp(1)).toBe(200));

  it.each([
    ['::ffff:192.0.2.9', undefined, 1, '192.0.2.9'],
    ['127.0.0.1', '192.0.2.1, 192.0.2.2', 1, '192.0.2.2'],
    ['127.0.0.1', '192.0.2.1, 192.0.2.2:4711, 192.0.2.3', 2, '192.0.2.2'],
    ['127.0.0.1', 'nonsense', 1, '127.0.0.1'],
    ['127.0.0.1', '[2001:DB8::1]:4711', 1, '2001:db8:0:0'],
    ['2001:db8:0:07:1:2:3:4', undefined, 0, '2001:db8:0:7'],
  ])('counts %s forwarding %s through %i proxies as %s', (peer, header, proxies, client) => {
    expect(clientOf(peer, header, proxies)).toBe(client);
  });
});

it.each([
  [{ DATABASE_URL: 'mysql://user:hidden@host' }, /^DATABASE_URL must start with postgres[^@]*$/],
  [{ RATE_LIMIT: 'lots' }, /RATE_LIMIT .* not "lots"/],
  [{ TRUSTED_PROXIES: 'true' }, /TRUSTED_PROXIES must be a whole number/],
  [{ OIDC_CLIENT_ID: 'id' }, /needs OIDC_ISSUER/],
  [{ OIDC_ISSUER: 'https://provider.test' }, /needs OIDC_CLIENT_ID/],
  [{ OIDC_ISSUER: 'http://provider.test', OIDC_CLIENT_ID: 'id' }, /https/],
])('refuses the settings %j', (environment, reason) => {
  expect(() => settingsOf(environment)).toThrow(reason);
});
