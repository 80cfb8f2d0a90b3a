import {
  concatMap,
  debounceTime,
  delayWhen,
  filter,
  merge,
  mergeMap,
  noop,
  of,
  startWith,
  Subject,
  type Subscription,
} from 'rxjs';
import type { Game } from '../../model/game.ts';
import type { SavedGame } from '../../model/records/saved-game.ts';
import { afterPaint } from '../../view/shared/page.ts';
import type { Database } from '../services/storage/database.ts';
import type { Autosave, Pending } from './autosave.ts';

const RETRY_MS = 5000;

/** One try at putting a save in the database. */
export interface Attempt extends Pending {
  readonly game: Game;
  readonly isStored: boolean;
}

/** Moves each game's newest save into the database, and tries again for as long as that fails. */
export class Writer {
  readonly #attempts = new Subject<Attempt>();
  readonly attempt$ = this.#attempts.asObservable();

  readonly #autosave: Autosave;
  readonly #database: Database;
  readonly #superseded = new WeakMap<Game, readonly SavedGame[]>();

  constructor(autosave: Autosave, database: Database) {
    this.#autosave = autosave;
    this.#database = database;
  }

  /** Earlier pages' saves of a resumed game. They go once this page has stored it, or it is over. */
  supersede(game: Game, saves: readonly SavedGame[]): void {
    this.#superseded.set(game, saves);
  }

  run(): Subscription {
    const { written$, pending } = this.#autosave;
    const retry$ = this.attempt$.pipe(
      filter(({ isStored }) => !isStored),
      debounceTime(RETRY_MS),
      mergeMap(() => [...pending.keys()].slice(0, 1)),
    );
    // In the middle of a game, a move that localStorage has already can be painted first.
    const canWait = (game: Game): boolean => game.status === 'playing' && pending.get(game)!.isHeld;
    const due$ = written$.pipe(delayWhen((game) => (canWait(game) ? afterPaint() : of(null))));
    return merge(due$, retry$)
      .pipe(
        startWith(...pending.keys()),
        concatMap(async (game) => {
          // After one that works, those that failed before have their turn.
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
    const isStored = await this.#write(game, save).then(
      () => true,
      () => false,
    );
    if (isStored && pending.get(game) === save) pending.delete(game);
    if (isStored || save.saved.state === 'closed') await this.#removeSuperseded(game).catch(noop);
    this.#attempts.next({ ...save, game, isStored });
    return isStored;
  }

  async #removeSuperseded(game: Game): Promise<void> {
    const saves = this.#superseded.get(game) ?? [];
    await Promise.all(saves.map((saved) => this.#database.savedGames.remove(saved)));
    this.#superseded.delete(game);
  }

  async #write(game: Game, { saved, base }: Pending): Promise<void> {
    const { savedGames } = this.#database;
    if (saved.state !== 'closed') return savedGames.writeDurable(saved, base);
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
