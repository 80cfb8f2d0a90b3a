// The ranking under load, over HTTP on loopback, against the built server in a process of its own.
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import autocannon from 'autocannon';
import { sql } from 'kysely';
import { weekOf } from '../../src/model/ranking/week.ts';
import { replay } from '../../src/model/records/replay.ts';
import { addDays, dateAt } from '../../src/model/shared/dates.ts';
import { Database } from '../../src/server/ranking/database.ts';
import { browserOf } from '../../src/server/ranking/identity.ts';
import { PAGE_SIZE } from '../../src/server/ranking/standings.ts';
import { BUCKET_WIDTHS } from '../../src/server/ranking/tallies.ts';
import { issueTicket } from '../../src/server/ranking/tickets.ts';
import { clientOf } from '../server/support/client.ts';
import { spawnServer } from '../server/support/command.ts';
import { wonDaily, wonGame, wonNoGuess } from '../support/ranked.ts';
import { median, report, timed } from './report.ts';

const RESULTS_EACH = 10;
const READERS = 100;
const WARM_UP = 300;
const CONNECTIONS = 50;
const DAYS = 3 * 365;
const PLAYERS_A_DAY = 100;
const TODAY = dateAt({ at: Date.now(), utcOffset: 0 });

const root = mkdtempSync(join(tmpdir(), 'marblesweeper-'));
const servers = [];
try {
  const expert = (seed) => ({ preset: 'expert', timeMs: 40_000 + (seed % 200_000) });
  await submissions('Expert', 'expert', 3000, ({ id, seed }) => ({
    ticket: id,
    record: wonGame(seed, expert(seed)),
  }));
  await submissions('no-guess Expert', 'expert?mode=no-guess', 600, ({ id, seed }) => ({
    ticket: id,
    record: wonNoGuess(seed, expert(seed)),
  }));
  const daily = wonDaily(TODAY, '', 60_000);
  await submissions('daily', `daily?date=${TODAY}`, 600, () => daily);
  await reads();
} finally {
  await Promise.all(servers.map((server) => server.stop()));
  rmSync(root, { recursive: true });
}

/** A server with three years of daily rankings and what `fill` wrote, and what `fill` returned. */
async function serverWith(name, fill) {
  const location = { dataDirectory: join(root, name) };
  const database = await Database.open(location, console.error);
  const filled = await database
    .transact((db) => fill(db).finally(() => fillDays(db)))
    .finally(() => database.close());
  const server = await spawnServer(location, { RATE_LIMIT: '100000000' });
  servers.push(server);
  return [server, filled];
}

async function submissions(kind, ranking, count, winOn) {
  const secrets = Array.from({ length: WARM_UP + count }, () => randomUUID());
  const [server, tickets] = await serverWith(kind, async (db) => {
    const issue = (secret) => issueTicket(db, browserOf(secret).owner, Date.now() - 3_600_000);
    return Promise.all(secrets.map(issue));
  });
  // Each is a new player's first result, which is the most work that a submission can be.
  const games = tickets.map((ticket, index) => {
    // As bytes, they do not weigh on the collector while bare replays are timed.
    const body = Buffer.from(JSON.stringify({ ...winOn(ticket), name: `Player ${index}` }));
    return {
      body,
      headers: { Authorization: `Bearer ${secrets[index]}`, 'Content-Type': 'application/json' },
    };
  });

  async function rateOf(batch) {
    const bodies = [...batch];
    const start = performance.now();
    let end;
    const request = {
      method: 'POST',
      setupRequest: (request) => ({ ...request, ...bodies.pop() }),
      onResponse: (status) => {
        end = performance.now();
        if (status === 201) accepted++;
      },
    };
    const url = `${server.url}api/results`;
    await autocannon({
      url,
      connections: CONNECTIONS,
      timeout: 120,
      amount: batch.length,
      requests: [request],
    });
    return (1000 * batch.length) / (end - start);
  }

  let accepted = 0;
  await rateOf(games.slice(0, WARM_UP));
  // In turns, so that a busy moment of the machine falls on both.
  const rounds = [];
  for (let from = WARM_UP; from < games.length; from += count / 3) {
    const batch = games.slice(from, from + count / 3);
    let bareMs = 0;
    for (const { body } of batch) {
      const { record } = JSON.parse(body);
      bareMs += timed(() => replay(record));
    }
    const bare = (1000 * batch.length) / bareMs;
    rounds.push({ bare, checked: await rateOf(batch) });
  }
  const memory = peakMegabytesOf(server.pid);
  const { players } = await clientOf(server.url).ranking(ranking);
  let stored = 0;
  for (const secret of secrets)
    stored += (await clientOf(server.url, secret).send('DELETE', 'results')).deleted;

  report(`Bare ${kind} replays`, median(rounds.map(({ bare }) => bare)), '/s');
  report(
    `Checked ${kind} submissions, ${CONNECTIONS} connections`,
    median(rounds.map(({ checked }) => checked)),
    '/s',
  );
  report(
    '  against bare replays',
    median(rounds.map(({ bare, checked }) => checked / bare)),
    '×',
    // The others also have to find their board.
    kind === 'Expert' ? { atLeast: 0.5 } : {},
  );
  report(`  not accepted, of ${games.length}`, games.length - accepted, 'results', { atMost: 0 });
  report('  accepted but lost', Math.max(0, accepted - players), 'results', { atMost: 0 });
  report('  doubled', stored - players, 'results', { atMost: 0 });
  report("  the server's memory", memory, 'MB', { atMost: 200 });
}

/** Only Linux tells the peak. Elsewhere this is the size now. */
function peakMegabytesOf(pid) {
  if (process.platform !== 'linux')
    return Number(execFileSync('ps', ['-o', 'rss=', '-p', pid])) / 1024;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;
}

async function reads() {
  const sizes = [];
  for (const players of [10_000, 100_000]) {
    const [{ url }, readers] = await serverWith(String(players), (db) => fill(db, players));
    const anyone = {
      ranking: async (query) => (await fetch(`${url}api/rankings/${query}`)).json(),
    };
    const asks = {
      'The top page': () => anyone.ranking('expert'),
      "The top page and a player's rank": async ({ secret, rank }) => {
        const { own } = await clientOf(url, secret).ranking('expert');
        if (own[0].rank !== rank) throw new Error(`Rank ${rank} was given as ${own[0].rank}.`);
      },
      "A day's page": async ({ secret }) => {
        const { players } = await clientOf(url, secret).ranking(
          `daily?date=${addDays(TODAY, -500)}`,
        );
        if (players !== PLAYERS_A_DAY) throw new Error(`That day has ${players} players.`);
      },
      'The last page': () => anyone.ranking(`expert?page=${players / PAGE_SIZE}`),
    };
    sizes.push({ players, readers, asks, times: {} });
  }

  for (const name of Object.keys(sizes[0].asks)) {
    for (let turn = 0; turn < 5 * READERS; turn++) {
      for (const { readers, asks, times } of sizes) {
        const start = performance.now();
        await asks[name](readers[turn % READERS]);
        (times[name] ??= []).push(performance.now() - start);
      }
    }
    const [small, large] = sizes.map(({ times }) => median(times[name]));
    report(`${name}, 100,000 results`, small, 'ms');
    report(`${name}, 1,000,000 results`, large, 'ms');
    report(
      '  ten times the results cost',
      large / small,
      '×',
      name === 'The last page' ? {} : { atMost: 3 },
    );
  }
}

/**
 * Writes the results in bulk, all on one ladder and with one short record, since replaying a
 * million games would take an hour. It gives some players' secrets, and their ranks by a plain count.
 */
async function fill(db, players) {
  const record = deflateRawSync(JSON.stringify(wonGame(1)));
  const [count, week] = [sql.lit(players), sql.lit(weekOf(Date.now()))];
  await sql`${numbers(players)} insert into players select printf('%032d', i), printf('%032x', i), 'Player ' || i from n`.execute(
    db,
  );
  await sql`${numbers(players * RESULTS_EACH)}
    insert into results (player, preset, time_ms, week, accepted_at, record)
    select printf('%032d', i % ${count}), 'expert', 40000 + (i * 2654435761) % 300007, ${week}, ${Date.now()}, ${record} from n`.execute(
    db,
  );
  for (const ladder of [sql.lit(0), week]) {
    await sql`insert into bests select ${ladder}, preset, player, min(time_ms), id from results group by player, preset`.execute(
      db,
    );
  }
  for (const width of BUCKET_WIDTHS.map((width) => sql.lit(width))) {
    await sql`insert into tallies select week, preset, ${width}, time_ms / ${width}, count(*) from bests group by 1, 2, 4`.execute(
      db,
    );
  }

  const order = await db
    .selectFrom('bests')
    .select('player')
    .where('week', '=', 0)
    .orderBy('time_ms')
    .orderBy('result')
    .execute();
  const readers = Array.from({ length: READERS }, (_, index) => ({
    secret: randomUUID(),
    rank: ((index + 1) * players) / READERS,
  }));
  for (const { secret, rank } of readers) {
    await db
      .updateTable('players')
      .set({ owner: browserOf(secret).owner })
      .where('id', '=', order[rank - 1].player)
      .execute();
  }
  return readers;
}

/** The same players on each of the days before today. */
async function fillDays(db) {
  const record = deflateRawSync(JSON.stringify(wonDaily(TODAY, '', 60_000).record));
  const each = sql.lit(PLAYERS_A_DAY);
  const isDaily = sql`preset like 'daily/%'`;
  const steps = [
    sql`${numbers(PLAYERS_A_DAY)} insert into players select 'daily' || i, 'daily' || i, 'Regular ' || i from n`,
    sql`${numbers(DAYS * PLAYERS_A_DAY)}
      insert into results (player, preset, time_ms, week, accepted_at, record)
      select 'daily' || (i % ${each}), 'daily/' || date(${TODAY}, (-1 - i / ${each}) || ' days'),
        20000 + (i * 2654435761) % 100003, 0, ${Date.now()}, ${record} from n`,
    sql`insert into bests select 0, preset, player, time_ms, id from results where ${isDaily}`,
    ...BUCKET_WIDTHS.map((width) => sql.lit(width)).map(
      (width) =>
        sql`insert into tallies select 0, preset, ${width}, time_ms / ${width}, count(*) from bests where ${isDaily} group by 2, 4`,
    ),
  ];
  for (const step of steps) await step.execute(db);
}

function numbers(limit) {
  return sql`with recursive n(i) as (select 0 union all select i + 1 from n where i + 1 < ${sql.lit(limit)})`;
}
