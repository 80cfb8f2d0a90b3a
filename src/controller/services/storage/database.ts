import { refuseNewer } from '../../../model/records/stored.ts';
import { PREFERENCE_KEYS } from '../../../model/shared/preferences.ts';
import { EvictionGuard } from './eviction.ts';
import { GameHistory } from './history.ts';
import { valueIn } from './preferences.ts';
import { Quarantine } from './quarantine.ts';
import { SavedGames } from './saved-games.ts';
import type { BrowserStorage } from './storage.ts';

/** The lazily loaded part of storage. Each feature opens its own. */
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

/** Quarantines damaged settings, and finishes what an earlier page had to leave undone. */
export async function tidy(
  { preferences }: BrowserStorage,
  { quarantine, savedGames, history }: Database,
): Promise<void> {
  for (const key of ['name', ...PREFERENCE_KEYS] as const) {
    await quarantine.read(preferences.store, key, (stored) => {
      refuseNewer(stored);
      if (valueIn(key, stored) === undefined)
        throw new RangeError(`The setting "${key}" is damaged.`);
    });
  }
  await savedGames.moveClosedToHistory();
  await history.checkSummary();
}
