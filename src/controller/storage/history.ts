// One key to a game, so that tabs cannot overwrite each other. The summary is only a cache.
import { categoryOf, sameCategory, type Category } from '../../model/archive/category.ts';
import { parseEntry, reconcile, type Entry } from '../../model/archive/entry.ts';
import { EMPTY_SUMMARY, gamesIn, parseSummary, resultOf } from '../../model/archive/summary.ts';
import { withName, withResults, type Summary } from '../../model/archive/summary.ts';
import { inRows } from '../../model/grid.ts';
import { readOrSetAside } from './aside.ts';
import { openShelf } from './port.ts';
import { exclusively } from './tabs.ts';

const SUMMARY = 'summary';
/** How many games are read or written at a time. */
const BATCH = 100;
/** How many of the latest and the best games are read to check the summary. */
const SPOT_CHECKS = 100;

const games = openShelf('games');
const cache = openShelf('cache');

export function readEntry(id: string): Promise<Entry | null> {
  return readOrSetAside(games, id, (data) => {
    const entry = parseEntry(data);
    if (entry.id !== id) throw new RangeError('It is stored under the key of another game.');
    return entry;
  });
}

/** Newest first. */
export async function readIds(): Promise<string[]> {
  return (await games.keys()).sort().reverse();
}

/** What `pick` takes from each of these games, or from all. Only a batch is in memory at once. */
export async function readEach<T>(pick: (entry: Entry) => T, ids?: string[]): Promise<T[]> {
  const picked: T[] = [];
  for (const batch of inRows(ids ?? (await readIds()), BATCH)) {
    for (const entry of await Promise.all(batch.map(readEntry)))
      if (entry) picked.push(pick(entry));
  }
  return picked;
}

export async function readSummary(): Promise<Summary> {
  return (await cachedSummary()) ?? exclusively('history', currentSummary);
}

/** The summary, made again if a crash, a race or damage has left it counting other games. */
export function checkSummary(): Promise<Summary> {
  return exclusively('history', async () => {
    // Reading a game sets it aside if it is damaged. To read them all would not scale.
    const { latest = [], tallies = [] } = (await cachedSummary()) ?? {};
    const best = tallies.flatMap((tally) => tally.best.map(({ id }) => id));
    await readEach(() => null, [...new Set([...latest, ...best])].slice(0, SPOT_CHECKS));

    const [summary, count] = await Promise.all([cachedSummary(), games.count()]);
    return summary && gamesIn(summary.tallies) === count ? summary : summarise();
  });
}

/** Adds a game. Adding it again changes nothing. */
export function addEntry(arriving: Entry): Promise<void> {
  return exclusively('history', async () => {
    const change = await changeFor(arriving);
    if (!change) return;
    // The summary goes first: it knows a game that comes again, if the page closes between the two.
    if (change.isNew) {
      await cache.set(SUMMARY, withResults(await currentSummary(), [resultOf(change.entry)]));
    } else {
      await cache.remove(SUMMARY);
    }
    await games.set(change.entry.id, change.entry);
  });
}

/** Adds many games, and returns how many of them were new. */
export function mergeEntries(entries: readonly Entry[]): Promise<number> {
  return exclusively('history', async () => {
    const before = await games.count();
    // Two with one id must meet each other in the store, not race in a batch.
    const unique = new Set(new Map(entries.map((entry) => [entry.id, entry])).values());
    const repeats = entries.filter((entry) => !unique.has(entry));
    for (const batch of [...inRows([...unique], BATCH), ...inRows(repeats, 1)]) {
      const changes = (await Promise.all(batch.map(changeFor))).filter((change) => change !== null);
      if (changes.length > 0) await cache.remove(SUMMARY);
      await Promise.all(changes.map(({ entry }) => games.set(entry.id, entry)));
    }
    return (await games.count()) - before;
  });
}

export function renameEntry(id: string, name: string): Promise<void> {
  return exclusively('history', async () => {
    const entry = await readEntry(id);
    if (!entry) return;
    await games.set(id, { ...entry, name });
    await cache.set(SUMMARY, withName(await currentSummary(), id, name));
  });
}

/** Erases the games of one category, or all games. */
export function eraseEntries(category: Category | 'all'): Promise<void> {
  return exclusively('history', async () => {
    await cache.remove(SUMMARY);
    if (category === 'all') return games.clear();
    const all = await readEach(({ id, record }) => ({ id, of: categoryOf(record) }));
    const doomed = all.filter(({ of }) => sameCategory(of, category));
    for (const batch of inRows(doomed, BATCH)) {
      await Promise.all(batch.map(({ id }) => games.remove(id)));
    }
  });
}

async function changeFor(arriving: Entry): Promise<{ entry: Entry; isNew: boolean } | null> {
  if ((await games.get(arriving.id)) === null) return { entry: arriving, isNew: true };
  const stored = await readEntry(arriving.id);
  if (!stored) {
    if ((await games.get(arriving.id)) === null) return { entry: arriving, isNew: false };
    throw new Error('An unreadable game is in the way, and could not be set aside.');
  }
  const entry = reconcile(stored, arriving);
  if (!entry) return null;
  return entry.id === stored.id ? { entry, isNew: false } : changeFor(entry);
}

function cachedSummary(): Promise<Summary | null> {
  return readOrSetAside(cache, SUMMARY, parseSummary);
}

async function currentSummary(): Promise<Summary> {
  return (await cachedSummary()) ?? summarise();
}

async function summarise(): Promise<Summary> {
  const summary = withResults(EMPTY_SUMMARY, await readEach(resultOf));
  // A store that is full can still be read.
  await cache.set(SUMMARY, summary).catch(() => {});
  return summary;
}
