import { onTestFinished } from 'vitest';
import { settingsOf } from '../../../src/server/ranking/settings.ts';
import { serve } from '../../../src/server/server.ts';
import { clientOf } from './client.ts';
import { newLocation } from './storage.ts';

const MONDAY = Date.parse('2024-01-01T12:00:00Z');

/** A server in this process, for one test, whose clock moves only when it is told to. */
export async function startServer(setup = {}) {
  const location = setup.location ?? (await newLocation());
  const logged = [];
  let time = setup.time ?? MONDAY;
  const { url, close } = await serve({
    ...settingsOf({}),
    host: '127.0.0.1',
    port: 0,
    site: location.dataDirectory,
    now: () => time,
    log: (line) => logged.push(line),
    ...location,
    ...setup,
  });
  onTestFinished(close);

  const wait = (ms) => (time += ms);
  function client(secret) {
    const client = clientOf(url, secret);
    async function win(name, timeMs, preset) {
      const submission = await client.play(name, { timeMs, preset });
      wait(timeMs);
      return client.submit(submission);
    }
    return { ...client, win };
  }
  return { url, location, logged, wait, client };
}
