import { from, noop, Observable } from 'rxjs';
import type { Game } from '../../model/game.ts';
import { seededRandom } from '../../model/random.ts';
import { resumedGameOf, type SavedGame } from '../../model/records/saved-game.ts';
import { isBegun, resumable, resumptionOf } from '../../model/saves/resume.ts';
import type { Services } from '../services/services.ts';
import { withTimeout } from '../services/storage/async-store.ts';
import type { Database } from '../services/storage/database.ts';
import { keyOf, type BrowserStorage } from '../services/storage/storage.ts';
import type { Autosave } from './autosave.ts';
import type { Writer } from './writer.ts';

/**
 * How long IndexedDB gets to answer, before localStorage is trusted alone. After a crash it may
 * hold more, and the disk may be slow.
 */
const TIMEOUT_MS = { afterLeaving: 600, afterCrash: 3000 };

interface Saving {
  readonly autosave: Autosave;
  readonly writer: Writer;
  readonly database: Database;
  readonly services: Services;
}

/** Brings back this tab's games, or else those of a tab that has gone. `fresh` is the first board. */
export function resume(fresh: Game, saving: Saving): Observable<void> {
  const { autosave, database, services } = saving;
  const { stage, games, storage } = services;
  return new Observable((subscriber) => {
    // The lock is held until the games are taken, so that two tabs cannot both take them.
    const work = storage.locks.exclusively('resume', async () => {
      const { saves, copies } = await readResumable(autosave, database, storage);
      if (subscriber.closed) return;
      const { onBoard, others } = resumptionOf(saves, autosave.previousPage);
      const isUntouched = stage.scene === fresh && fresh.record.moves.length === 0;

      for (const saved of [onBoard ?? [], others.toReversed()].flat()) {
        const isShown = saved === onBoard && isUntouched;
        if (!isShown && !isBegun(saved)) {
          abandon(saved, database, storage);
          continue;
        }
        takeOver(saved, copies, saving, (game) => {
          if (isShown) show(game, saved, services);
          else games.restore(game, saved, saved.waiting ?? 'set-aside');
        });
      }
    });
    return from(work).subscribe(subscriber);
  });
}

/** Sets the stored games with these ids aside in this tab, behind those that wait already. */
export function setAside(ids: readonly string[], saving: Saving): Promise<void> {
  const { autosave, database, services } = saving;
  const { games, storage } = services;
  return storage.locks.exclusively('resume', async () => {
    const { saves, copies } = await readResumable(autosave, database, storage);
    for (const saved of saves.filter(({ id }) => ids.includes(id)))
      takeOver(saved, copies, saving, (game) => games.restore(game, saved, 'set-aside'));
  });
}

/** Makes a stored game this page's own. `place` puts it on the board, or sets it aside. */
function takeOver(
  saved: SavedGame,
  copies: readonly SavedGame[],
  { autosave, writer, services }: Saving,
  place: (game: Game) => void,
): void {
  const { storage } = services;
  const game = gameOf(saved, services);
  writer.supersede(
    game,
    copies.filter(({ id }) => id === saved.id),
  );
  // Placing it saves it under this page's key. The old save makes room, unless that fails.
  storage.removeSave(saved);
  place(game);
  if (!autosave.pending.get(game)?.isHeld) storage.savedGames.set(keyOf(saved), saved);
}

async function readResumable(
  autosave: Autosave,
  database: Database,
  storage: BrowserStorage,
): Promise<{ saves: SavedGame[]; copies: SavedGame[] }> {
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
    if (!entry) found.push(saved);
    else for (const copy of saves) if (copy.id === saved.id) abandon(copy, database, storage);
  }
  return { saves: found, copies: saves };
}

function gameOf(saved: SavedGame, { inputs }: Services): Game {
  const random = saved.seed === undefined ? inputs.random : seededRandom(saved.seed);
  return resumedGameOf(saved, { ...inputs, random }, Date.now());
}

function show(game: Game, saved: SavedGame, { games, messages }: Services): void {
  games.restore(game, saved, 'board');
  if (game.practice && !saved.record.practice) {
    messages.say('A ranked game cannot be paused, so yours is back as practice.');
  } else if (game.status === 'paused') {
    messages.say('Your game is back, paused where you left it.');
  } else if (game.status === 'playing') {
    messages.say('Your ranked game is back. Its clock has run on.');
  }
}

function abandon(saved: SavedGame, { savedGames }: Database, storage: BrowserStorage): void {
  // Closed at once, so that it stays abandoned if the page goes before it reaches the history.
  storage.savedGames.set(keyOf(saved), { ...saved, state: 'closed' });
  savedGames.moveToHistory(saved).catch(noop);
}
