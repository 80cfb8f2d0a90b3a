import { from, noop, Observable } from 'rxjs';
import { seededRandom } from '../../model/random.ts';
import { replay } from '../../model/records/replay.ts';
import { pausedRecordOf, type SavedGame } from '../../model/records/saved-game.ts';
import { fateOf, resumable, type PageStart } from '../../model/saves/resume.ts';
import type { Services } from '../services/services.ts';
import { withTimeout } from '../services/storage/async-store.ts';
import type { Database } from '../services/storage/database.ts';
import { keyOf, type BrowserStorage } from '../services/storage/storage.ts';
import type { Autosave } from './autosave.ts';

/**
 * How long IndexedDB gets to answer, before localStorage is trusted alone. After a crash it may
 * hold more, and the disk may be slow.
 */
const TIMEOUT_MS = { afterLeaving: 600, afterCrash: 3000 };

/** Brings back this tab's game in progress, or else the latest one that no open tab is playing. */
export function resume(
  autosave: Autosave,
  start: PageStart,
  database: Database,
  services: Services,
): Observable<void> {
  const { session, stage, storage } = services;
  return new Observable((subscriber) => {
    // The lock is held until the game is adopted, so that two tabs cannot both take it.
    const work = storage.locks.exclusively('resume', async () => {
      const saved = await choose(autosave, database, storage);
      if (!saved || subscriber.closed) return;
      const fate = fateOf(saved, start, autosave.previousPage, stage.isLive ? session.game : null);
      if (fate === 'resume') adopt(saved, autosave, database, services);
      if (fate === 'abandon') abandon(saved, database, storage);
    });
    return from(work).subscribe(subscriber);
  });
}

async function choose(
  autosave: Autosave,
  database: Database,
  storage: BrowserStorage,
): Promise<SavedGame | undefined> {
  const timeoutMs =
    TIMEOUT_MS[autosave.storedStates().includes('left') ? 'afterLeaving' : 'afterCrash'];
  const deadline = performance.now() + timeoutMs;
  const saves = await database.savedGames.readAll(timeoutMs);
  const isInUse = async ({ state, page }: SavedGame): Promise<boolean> =>
    page === autosave.page || (state === 'open' && storage.locks.isOpen(page));
  const inUse = await Promise.all(saves.map(isInUse));
  const taken = saves.filter((_, index) => inUse[index]);
  for (const saved of resumable(saves, taken, autosave.previousPage)) {
    // A browser that was killed can leave behind a save of a game that went on to its end.
    const reading = database.history.read(saved.id);
    const entry = await withTimeout(deadline - performance.now(), reading).catch(() => null);
    if (!entry) return saved;
    abandon(saved, database, storage);
  }
  return undefined;
}

function adopt(
  saved: SavedGame,
  autosave: Autosave,
  { savedGames }: Database,
  { session, games, storage, inputs, messages }: Services,
): void {
  const random = saved.seed === undefined ? inputs.random : seededRandom(saved.seed);
  const game = replay(pausedRecordOf(saved), { ...inputs, random });
  autosave.ids.set(game, saved.id);
  if (saved.start !== undefined) games.setStart(game, saved.start);
  // Adopting it saves it under this page's key, which takes the place of the old one.
  storage.savedGames.remove(keyOf(saved));
  session.adopt(game);
  const own: SavedGame = { ...saved, page: autosave.page, state: 'open' };
  const replacement = (storage.savedGames.get(keyOf(own)) as SavedGame | null) ?? own;
  savedGames
    .writeDurable(replacement)
    .then(() => savedGames.removeDurable(saved))
    .catch(noop);

  if (game.practice && !saved.record.practice) {
    messages.say('A ranked game cannot be paused, so yours is back as practice.');
  } else if (game.status === 'paused') {
    messages.say('Your game is back, paused where you left it.');
  }
}

function abandon(saved: SavedGame, { savedGames }: Database, storage: BrowserStorage): void {
  // Closed at once, so that it stays abandoned if the page goes before it reaches the history.
  storage.savedGames.set(keyOf(saved), { ...saved, state: 'closed' });
  savedGames.moveToHistory(saved).catch(noop);
}
