import { SqliteDialect } from 'kysely';
import Sqlite from 'libsql';
import { onTestFinished } from 'vitest';
import { apiOf } from '../../src/server/ranking/api.ts';
import { Database } from '../../src/server/ranking/database.ts';
import { settingsOf } from '../../src/server/ranking/settings.ts';

import { track } from './page-browser.ts';

const CONNECTION = { incoming: { socket: { remoteAddress: '127.0.0.1' } } };

/**
 * The real ranking on SQLite in memory, for the page's `fetch`. It reads the page's clock, plus
 * `clock.aheadMs`. `answered` lists each exchange. A test breaks the network by replacing `fetch`.
 */
export function startRanking() {
  const dialect = new SqliteDialect({ database: new Sqlite(':memory:') });
  const database = new Database(dialect, 'sqlite', console.error);
  const clock = { aheadMs: 0 };
  const api = apiOf(database, settingsOf({}), () => Date.now() + clock.aheadMs, console.error);
  onTestFinished(() => database.close());

  // The rate limiter starts a timer at its first request, which would look like one of the page's.
  track(api.request('/health', {}, CONNECTION));

  const answered = [];
  async function exchange(url, { method, headers, body }) {
    const request = new Request(url.replace('api', location.origin), { method, headers, body });
    if (body) request.headers.set('Content-Length', String(Buffer.byteLength(body)));
    const response = await api.fetch(request, CONNECTION);
    const answer = await response.json();
    answered.push({ url, answer });
    return new Response(JSON.stringify(answer), { status: response.status });
  }
  return { fetch: (url, options) => track(exchange(url, options)), answered, clock };
}
