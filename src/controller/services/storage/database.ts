import { EvictionGuard } from './eviction.ts';
import { GameHistory } from './history.ts';
import { Quarantine } from './quarantine.ts';
import { SavedGames } from './saved-games.ts';
import type { BrowserStorage } from './storage.ts';

/** The lazily loaded part of storage. It keeps nothing in memory, so each feature opens its own. */
export interface Database {
  readonly history: GameHistory;
  readonly savedGames: SavedGames;
  readonly quarantine: Quarantine;
  readonly eviction: EvictionGuard;
}

export function openDatabase(storage: BrowserStorage): Database {
  const quarantine = new Quarantine(storage);
  const history = new GameHistory(storage, quarantine);
  const savedGames = new SavedGames(storage, history, quarantine);
  return { history, quarantine, savedGames, eviction: new EvictionGuard() };
}
