import { defer, firstValueFrom, noop, type Observable } from 'rxjs';
import { inRows } from '../../model/grid.ts';
import { categoryOf } from '../../model/records/category.ts';
import { parseJudged, type JudgedLoss } from '../../model/training/losses.ts';
import type { Services } from '../services/services.ts';
import { openAsyncStore } from '../services/storage/async-store.ts';
import { openDatabase } from '../services/storage/database.ts';

const KEY = 'judged';
const GAMES_AT_A_TIME = 50;

interface Report {
  readonly losses: readonly JudgedLoss[];
  /** How many games have yet to be looked at. */
  readonly gamesLeft: number;
  /** Whether the latest games are among those that have been. */
  readonly isFresh: boolean;
}

/** The history's losses: at once those judged before, and then more with each batch. */
export function judgedLossesOf(services: Services): Observable<Report> {
  return defer(() => judgeHistory(services));
}

/** The worker judges each game once. The verdicts are a cache, so they are in no backup. */
async function* judgeHistory({ storage, solver }: Services): AsyncGenerator<Report> {
  const { history, quarantine, savedGames } = openDatabase(storage);
  // The game that was just lost may still be on its way to the history.
  await savedGames.moveClosedToHistory().catch(noop);
  const cache = openAsyncStore('losses', storage);
  const [ids, stored] = await Promise.all([
    history.readIds(),
    quarantine.read(cache, KEY, parseJudged),
  ]);
  const present = new Set(ids);
  const seen = new Set(stored?.seen.filter((id) => present.has(id)));
  const losses = stored?.losses.filter(({ id }) => present.has(id)) ?? [];
  const report = (isFresh: boolean): Report => ({
    losses: [...losses],
    gamesLeft: ids.length - seen.size,
    isFresh,
  });
  // A store that is full only costs the work again.
  const save = (): Promise<void> =>
    cache.set(KEY, { version: 1, seen: [...seen], losses }).catch(noop);

  if (stored && seen.size < stored.seen.length) await save();
  yield report(false);
  for (const batch of inRows(
    ids.filter((id) => !seen.has(id)),
    GAMES_AT_A_TIME,
  )) {
    for (const { id, outcome, record } of await history.readEach((entry) => entry, batch)) {
      const loss = outcome === 'lost' && (await firstValueFrom(solver.ask('judgeLoss', record)));
      if (loss)
        losses.push({ ...loss, id, category: categoryOf(record), isPractice: record.practice });
    }
    for (const id of batch) seen.add(id);
    await save();
    yield report(true);
  }
}
