import { BehaviorSubject, ReplaySubject, Subject, type Observable, type Subscription } from 'rxjs';
import type { Quarantined } from '../../../model/records/quarantined.ts';
import type { SavedGame } from '../../../model/records/saved-game.ts';
import type { LocalWrite } from '../../../model/records/saved-parts.ts';
import { LocalStore } from './local-store.ts';
import { Locks } from './locks.ts';
import { StoredPreferences } from './preferences.ts';

export const SETTINGS = 'marblesweeper/settings';
/** Added to the key of a saved game, for its tail. */
export const TAIL = '/tail';

/** What the first load knows of the progress store. */
interface OpenProgress {
  readonly isUnsaved$: Observable<boolean>;
  bind(): Subscription;
}

/** The part of storage that is there from the first load. database.ts has the rest. */
export class BrowserStorage {
  readonly #errors = new ReplaySubject<void>(1);
  readonly #quarantined = new Subject<Quarantined>();
  readonly #progress = new BehaviorSubject<OpenProgress | null>(null);
  readonly #unstoredSaves = new BehaviorSubject<readonly SavedGame[]>([]);
  /** Null until a feature first reads or writes progress. */
  readonly progress$ = this.#progress.asObservable();
  /** The saves that IndexedDB has refused. A backup takes them from here. */
  readonly unstoredSaves$ = this.#unstoredSaves.asObservable();
  /** Each value that a `local` store refuses. Those who subscribe late hear of the last one. */
  readonly storageError$ = this.#errors.asObservable();
  /** Each stored value that turns out to be damaged, or to come from a newer release. */
  readonly quarantined$ = this.#quarantined.asObservable();

  readonly locks = new Locks();
  readonly preferences = new StoredPreferences(this.local(SETTINGS));
  /** Each game's latest save, by `keyOf`. A refusal is no error yet: IndexedDB may take it. */
  readonly savedGames = new LocalStore('marblesweeper/drafts');

  local(name: string): LocalStore {
    return new LocalStore(name, () => this.#errors.next());
  }

  /** Takes a game out of `savedGames`. The tail goes first, so that it is never found alone. */
  removeSave(saved: SavedGame): void {
    this.savedGames.remove(keyOf(saved) + TAIL);
    this.savedGames.remove(keyOf(saved));
  }

  /** Any tab may move a finished game to the history, and then takes it out of localStorage. */
  isFiled({ saved, isInLocalStorage }: LocalWrite): boolean {
    return saved.isFiled ?? (isInLocalStorage && !this.savedGames.has(keyOf(saved)));
  }

  /** The caller brings the store's code, which is not in the first load. */
  openProgress<Store extends OpenProgress>(create: () => Store): Store {
    if (!this.#progress.value) this.#progress.next(create());
    return this.#progress.value as Store;
  }

  reportUnstored(saves: readonly SavedGame[]): void {
    this.#unstoredSaves.next(saves);
  }

  reportQuarantined(value: Quarantined): void {
    this.#quarantined.next(value);
  }
}

export function keyOf({ id, page }: SavedGame): string {
  return `${id}/${page}`;
}

/** Unique, and later ids sort later. `crypto.randomUUID` is missing on plain http. */
export function newId(): string {
  const parts = [Date.now(), ...crypto.getRandomValues(new Uint32Array(2))];
  return parts.map((part) => part.toString(36).padStart(9, '0')).join('-');
}
