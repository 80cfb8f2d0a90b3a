import { concatMap, noop, startWith, Subject, type Subscription } from 'rxjs';
import type { Game } from '../../model/game.ts';
import type { SavedGame } from '../../model/records/saved-game.ts';
import type { Database } from '../services/storage/database.ts';
import type { Autosave, Pending } from './autosave.ts';

/** One try at putting a save in the database. */
export interface Attempt extends Pending {
  readonly game: Game;
  readonly isStored: boolean;
}

/** Moves each game's newest save into the database. One that fails is tried again after one works. */
export class Writer {
  readonly #attempts = new Subject<Attempt>();
  readonly attempt$ = this.#attempts.asObservable();

  readonly #autosave: Autosave;
  readonly #database: Database;

  constructor(autosave: Autosave, database: Database) {
    this.#autosave = autosave;
    this.#database = database;
  }

  run(): Subscription {
    const { written$, pending } = this.#autosave;
    return written$
      .pipe(
        startWith(...pending.keys()),
        concatMap(async (game) => {
          for (const next of new Set([game, ...pending.keys()]))
            if (!(await this.#store(next))) break;
        }),
      )
      .subscribe();
  }

  /** Answers whether it has stored something. */
  async #store(game: Game): Promise<boolean> {
    const { pending } = this.#autosave;
    const save = pending.get(game);
    if (!save) return false;
    const isStored = await this.#write(game, save.saved).then(
      () => true,
      () => false,
    );
    if (isStored && pending.get(game) === save) pending.delete(game);
    this.#attempts.next({ ...save, game, isStored });
    return isStored;
  }

  async #write(game: Game, saved: SavedGame): Promise<void> {
    const { savedGames } = this.#database;
    if (saved.state !== 'closed') return savedGames.writeDurable(saved);
    try {
      const isFiled = this.#autosave.isFiled(game) || undefined;
      await savedGames.moveToHistory({ ...saved, isFiled }, game);
      this.#autosave.filed.add(game);
    } catch (error) {
      // The save in IndexedDB would bring a lost game back to life.
      await savedGames.removeDurable(saved).catch(noop);
      throw error;
    }
  }
}
