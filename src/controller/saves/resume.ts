import { from, noop, Observable } from 'rxjs';
import type { Game } from '../../model/game.ts';
import { seededRandom } from '../../model/random.ts';
import { replay } from '../../model/records/replay.ts';
import { pausedRecordOf, type SavedGame } from '../../model/records/saved-game.ts';
import { isBegun, resumable, resumptionOf } from '../../model/saves/resume.ts';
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

/** Brings back this tab's games, or else those of a tab that has gone. `fresh` is the first board. */
export function resume(
  autosave: Autosave,
  fresh: Game,
  database: Database,
  services: Services,
): Observable<void> {
  const { session, stage, games, storage, messages } = services;
  return new Observable((subscriber) => {
    // The lock is held until the games are taken, so that two tabs cannot both take them.
    const work = storage.locks.exclusively('resume', async () => {
      const saves = await readResumable(autosave, database, storage);
      if (subscriber.closed) return;
      const { onBoard, others } = resumptionOf(saves, autosave.previousPage);
      const isUntouched = stage.scene === fresh && fresh.record.moves.length === 0;

      for (const saved of onBoard ? [...others, onBoard] : others) {
        if (saved === onBoard && isUntouched) {
          const game = take(saved, autosave, database, services, (game) => session.adopt(game));
          if (game.practice && !saved.record.practice) {
            messages.say('A ranked game cannot be paused, so yours is back as practice.');
          } else if (game.status === 'paused') {
            messages.say('Your game is back, paused where you left it.');
          }
        } else if (isBegun(saved)) {
          const keep = (game: Game): void =>
            games.openGames.keep(game, saved.waiting ?? 'set-aside');
          take(saved, autosave, database, services, keep);
        } else {
          abandon(saved, database, storage);
        }
      }
    });
    return from(work).subscribe(subscriber);
  });
}

async function readResumable(
  autosave: Autosave,
  database: Database,
  storage: BrowserStorage,
): Promise<SavedGame[]> {
  const timeoutMs =
    TIMEOUT_MS[autosave.storedStates().includes('left') ? 'afterLeaving' : 'afterCrash'];
  const deadline = performance.now() + timeoutMs;
  const saves = await database.savedGames.readAll(timeoutMs);
  const isInUse = async ({ state, page }: SavedGame): Promise<boolean> =>
    page === autosave.page || (state === 'open' && storage.locks.isOpen(page));
  const inUse = await Promise.all(saves.map(isInUse));
  const taken = saves.filter((_, index) => inUse[index]);
  const found: SavedGame[] = [];
  for (const saved of resumable(saves, taken)) {
    // A browser that was killed can leave behind a save of a game that went on to its end.
    const reading = database.history.read(saved.id);
    const entry = await withTimeout(deadline - performance.now(), reading).catch(() => null);
    if (entry) abandon(saved, database, storage);
    else found.push(saved);
  }
  return found;
}

/** Makes a stored game this page's own. `place` puts it on the board, or aside. */
function take(
  saved: SavedGame,
  autosave: Autosave,
  { savedGames }: Database,
  { games, storage, inputs }: Services,
  place: (game: Game) => void,
): Game {
  const random = saved.seed === undefined ? inputs.random : seededRandom(saved.seed);
  const game = replay(pausedRecordOf(saved), { ...inputs, random });
  autosave.ids.set(game, saved.id);
  if (saved.start !== undefined) games.setStart(game, saved.start);
  // Placing it saves it under this page's key, which takes the place of the old one.
  storage.savedGames.remove(keyOf(saved));
  place(game);
  const own: SavedGame = { ...saved, page: autosave.page, state: 'open' };
  const replacement = (storage.savedGames.get(keyOf(own)) as SavedGame | null) ?? own;
  savedGames
    .writeDurable(replacement)
    .then(() => savedGames.removeDurable(saved))
    .catch(noop);
  return game;
}

function abandon(saved: SavedGame, { savedGames }: Database, storage: BrowserStorage): void {
  // Closed at once, so that it stays abandoned if the page goes before it reaches the history.
  storage.savedGames.set(keyOf(saved), { ...saved, state: 'closed' });
  savedGames.moveToHistory(saved).catch(noop);
}
