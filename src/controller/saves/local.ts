// What saving does in localStorage, with no code to wait for.
import type { SavedGame } from '../../model/records/saved-game.ts';
import {
  canFollow,
  tailOf,
  wholeOf,
  type LocalWrite,
  type Save,
} from '../../model/records/saved-parts.ts';
import { isClosed } from '../../model/saves/saves.ts';
import { attempt } from '../services/storage/local-store.ts';
import { keyOf, newId, TAIL, type BrowserStorage } from '../services/storage/storage.ts';

const PAGE_KEY = 'marblesweeper/page';

export interface Pages {
  /** This load of the page. */
  readonly page: string;
  /** The load that came before it in this tab, or in the tab of which this is a duplicate. */
  readonly previousPage: string | null | undefined;
}

export function startPage(): Pages {
  const [page, previousPage] = [newId(), attempt(() => sessionStorage.getItem(PAGE_KEY))];
  attempt(() => sessionStorage.setItem(PAGE_KEY, page));
  return { page, previousPage };
}

/** The state of each stored game, read without the code that parses them. */
export function storedStates({ savedGames }: BrowserStorage): unknown[] {
  return savedGames.keys().map((key) => (savedGames.get(key) as Partial<SavedGame> | null)?.state);
}

/** Writes a save whole, or in a long game, as a tail on the last whole one. */
export function writeLocal(
  storage: BrowserStorage,
  save: Save,
  last: LocalWrite | null,
): LocalWrite {
  const [store, key] = [storage.savedGames, keyOf(save.saved)];
  // The site's data can be cleared in the middle of a game.
  if (last?.isInLocalStorage && canFollow(save.saved, last.base) && store.has(key)) {
    const isInLocalStorage = store.set(key + TAIL, tailOf(save.saved, last.base));
    return { ...save, base: last.base, isInLocalStorage };
  }

  // A win is saved again with each name. `isFiled` says that it has been moved to the history, so
  // that this save only renames its entry, and does not bring back one that was erased.
  const isClosedAgain = last !== null && isClosed(last) && isClosed(save);
  const isFiled = isClosedAgain && storage.isFiled(last);
  const saved: SavedGame = isFiled ? { ...save.saved, isFiled } : save.saved;
  const isInLocalStorage = store.set(key, wholeOf(saved));
  if (isInLocalStorage) store.remove(key + TAIL);
  // The end could not be stored. A reload must not resume the save before it, and so undo a loss.
  else if (isClosed(save) && !isClosedAgain) storage.removeSave(saved);
  return { ...save, saved, base: saved, isInLocalStorage };
}
