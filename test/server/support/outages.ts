// The ways in which each database can fail. An outage gives the location to serve from,
// and `begin` and `end`.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { promisify } from 'node:util';
import Sqlite from 'libsql';
import { onTestFinished } from 'vitest';
import { sqliteFileIn } from '../../../src/server/ranking/sqlite.ts';
import { POSTGRES_URL } from './storage.ts';

function locked(location) {
  let holder;
  const begin = () => {
    holder = new Sqlite(sqliteFileIn(location.dataDirectory));
    holder.exec('begin exclusive');
  };
  const end = () => {
    holder.exec('rollback');
    holder.close();
  };
  return { location, begin, end };
}

function crashed(location) {
  const control = (action) => promisify(execFile)(process.env.TEST_POSTGRES_CONTROL, [action]);
  return { location, begin: () => control('crash'), end: () => control('start') };
}

/** A network that holds back every byte, so that nothing fails and nothing answers. */
async function silent(location) {
  const url = new URL(location.databaseUrl);
  const target = { host: url.hostname, port: Number(url.port) };
  let flowing = Promise.resolve();
  let end;
  const relay = (from, to) => {
    from.on('data', (bytes) => void flowing.then(() => to.write(bytes)));
    from.on('close', () => void flowing.then(() => to.end())).on('error', () => to.destroy());
  };
  const network = createServer((near) => {
    const far = connect(target);
    relay(near, far);
    relay(far, near);
  });
  await once(network.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void network.close());
  url.port = network.address().port;
  const begin = () => void (flowing = new Promise((resolve) => (end = resolve)));
  return { location: { ...location, databaseUrl: url.href }, begin, end: () => end() };
}

export const OUTAGES = POSTGRES_URL ? { crashed, silent } : { locked };
