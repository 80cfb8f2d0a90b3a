import fc from 'fast-check';
import { expect, it, onTestFinished } from 'vitest';
import { promote } from '../../src/server/ranking/bests.ts';
import { Database } from '../../src/server/ranking/database.ts';
import { deleteAllOf, deleteResults } from '../../src/server/ranking/results.ts';
import { ALL_TIME } from '../../src/server/ranking/schema.ts';
import { pageOf } from '../../src/server/ranking/standings.ts';
import { newLocation } from './support/storage.ts';

const PLAYERS = [...'abcdefgh'];
const preset = 'expert';

// Times at and around the edges of the buckets, where a tally would go wrong.
const nearEdge = fc.tuple(fc.nat(2), fc.nat(2), fc.nat(2), fc.integer({ min: -1, max: 1 }));
const timeMs = nearEdge.map(([a, b, c, off]) =>
  Math.max(0, a * 2 ** 15 + b * 2 ** 10 + c * 2 ** 5 + off),
);
const result = fc.record({
  player: fc.constantFrom(...PLAYERS),
  week: fc.constantFrom(1, 2),
  timeMs,
});
const step = fc.oneof({ arbitrary: result, weight: 3 }, { arbitrary: fc.nat(), weight: 1 });

async function add(db, { player, week, timeMs }) {
  await db
    .insertInto('players')
    .values({ id: player, owner: player, name: player })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const { id } = await db
    .insertInto('results')
    .values({ player, preset, week, time_ms: timeMs, accepted_at: 0, record: Buffer.from('x') })
    .returning('id')
    .executeTakeFirst();
  await promote(db, { id, player, preset, week, timeMs });
  return { id, player, week, timeMs };
}

function sortedPlainly(results, week) {
  return results
    .filter((result) => week === ALL_TIME || result.week === week)
    .sort((a, b) => a.timeMs - b.timeMs || a.id - b.id)
    .filter(({ player }, index, all) => all.findIndex((other) => other.player === player) === index)
    .map(({ id, player, timeMs }, index) => ({ rank: index + 1, id, name: player, timeMs }));
}

it('ranks as a plain sort does, after any results and removals', async () => {
  const database = await Database.open(await newLocation(), console.error);
  onTestFinished(() => database.close());

  const property = fc.asyncProperty(
    fc.array(step, { maxLength: 40, size: 'max' }),
    async (steps) => {
      const results = [];
      await database.transact(async (db) => {
        for (const owner of PLAYERS) await deleteAllOf(db, owner);
        for (const step of steps) {
          if (typeof step === 'object') results.push(await add(db, step));
          else
            for (const { player, id } of results.splice(step % results.length, 1))
              await deleteResults(db, player, id);
        }
      });
      for (const week of [ALL_TIME, 1, 2]) {
        const entries = sortedPlainly(results, week);
        for (const owner of PLAYERS) {
          const own = entries.filter(({ name }) => name === owner);
          const page = await database.run((db) => pageOf(db, { week, preset }, 1, owner));
          expect(page).toMatchObject({ entries, own, players: entries.length });
        }
      }
    },
  );
  await fc.assert(property, { numRuns: 25 });
});
