import { Hono } from 'hono';
import { RANKING_META_NAME } from '../model/ranking/first-load.ts';
import type { Clock } from '../model/timer.ts';
import { securityHeaders } from './headers.ts';
import { listen, type Listener } from './listener.ts';
import type { Options } from './options.ts';
import { apiOf } from './ranking/api.ts';
import { Database, messageOf, type Log } from './ranking/database.ts';
import { startCleanup } from './ranking/cleanup.ts';
import type { RankingSettings } from './ranking/settings.ts';
import { siteOf } from './site.ts';

interface Setup extends Options, RankingSettings {
  /** The directory of the built game. */
  readonly site: string;
  readonly now: Clock;
  readonly log: Log;
}

const RANKING_OFF = { code: 'unavailable', reason: 'The ranking is off on this server.' };

/** Serves the game and, if there is anywhere to keep it, the ranking. */
export async function serve(setup: Setup): Promise<Listener> {
  const { site, now, log } = setup;
  const database = await Database.open(setup, log).catch((error: unknown) => {
    log(`The ranking is off, because ${messageOf(error)}`);
    log('The game is served without it.');
  });
  const stopHousekeeping = database && (await startCleanup(database, now));
  const release = async (): Promise<void> => {
    stopHousekeeping?.();
    await database?.close();
  };

  const app = new Hono().use(securityHeaders);
  if (database) app.route('/api', apiOf(database, setup, now, log));
  else app.all('/api/*', (context) => context.json(RANKING_OFF, 503));
  // Even while the ranking is off, because browsers keep this page for offline play.
  app.route('/', siteOf(site, `<meta name="${RANKING_META_NAME}" content="1">`));

  const listener = await listen(app, setup.host, setup.port).catch(async (error: unknown) => {
    await release();
    throw error;
  });
  return { ...listener, close: () => listener.close().then(release) };
}
