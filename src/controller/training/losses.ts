import { defer, filter, firstValueFrom, map, noop, type Observable } from 'rxjs';
import { inRows } from '../../model/grid.ts';
import { categoryOf } from '../../model/records/category.ts';
import { mistakesOf, parseJudged, type JudgedLoss } from '../../model/training/losses.ts';
import type { Services } from '../services/services.ts';
import { openAsyncStore } from '../services/storage/async-store.ts';
import { openDatabase } from '../services/storage/database.ts';
import { solvedKeyOf, type TrainingNeeds } from './answers.ts';

const KEY = 'verdicts';
/** The verdicts under this key knew no sealed groups, so their games are judged again. */
const OUTDATED_KEY = 'judged';
const GAMES_AT_A_TIME = 50;

interface JudgedSoFar {
  readonly losses: readonly JudgedLoss[];
  /** How many games have yet to be looked at. */
  readonly gamesLeft: number;
}

/** The history's losses: at once those judged before, and then more with each batch, newest first. */
export function judgedLossesOf(services: Services): Observable<JudgedSoFar> {
  return defer(() => judgeHistory(services));
}

/** The ids of the unsolved mistakes. A long history need not be judged to its end first. */
export function storedMistakesOf(needs: TrainingNeeds): Observable<string[]> {
  const isSolved = (id: string): boolean => !!needs.progress.get(solvedKeyOf(id), Boolean);
  return judgedLossesOf(needs).pipe(
    map(({ losses, gamesLeft }) => ({ ids: mistakesOf(losses, isSolved), gamesLeft })),
    // The first report lacks the latest games, whose mistakes come first.
    filter(({ ids, gamesLeft }, index) => gamesLeft === 0 || (index > 0 && ids.length > 0)),
    map(({ ids }) => ids),
  );
}

/** The worker judges each game once. The verdicts are a cache, so they are in no backup. */
async function* judgeHistory({ storage, solver }: Services): AsyncGenerator<JudgedSoFar> {
  const { history, quarantine, savedGames } = openDatabase(storage);
  // The game that was just lost may still be on its way to the history.
  await savedGames.moveClosedToHistory().catch(noop);
  const cache = openAsyncStore('losses', storage);
  const [ids, stored] = await Promise.all([
    history.readIds(),
    quarantine.read(cache, KEY, parseJudged),
    cache.remove(OUTDATED_KEY).catch(noop),
  ]);
  const present = new Set(ids);
  const seen = new Set(stored?.seen.filter((id) => present.has(id)));
  const losses = stored?.losses.filter(({ id }) => present.has(id)) ?? [];
  const unseen = ids.filter((id) => !seen.has(id));
  const report = (): JudgedSoFar => ({ losses: [...losses], gamesLeft: ids.length - seen.size });
  // A store that is full only costs the work again.
  const save = (): Promise<void> =>
    cache.set(KEY, { version: 1, seen: [...seen], losses }).catch(noop);

  if (stored && seen.size < stored.seen.length) await save();
  yield report();
  for (const batch of inRows(unseen, GAMES_AT_A_TIME)) {
    for (const { id, outcome, record } of await history.readEach((entry) => entry, batch)) {
      const loss = outcome === 'lost' && (await firstValueFrom(solver.ask('judgeLoss', record)));
      if (loss)
        losses.push({ ...loss, id, category: categoryOf(record), isPractice: record.practice });
    }
    for (const id of batch) seen.add(id);
    await save();
    yield report();
  }
}
