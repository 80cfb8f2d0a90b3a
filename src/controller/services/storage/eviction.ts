import * as v from 'valibot';
import { date } from '../../../model/records/stored.ts';
import { LocalStore } from './local-store.ts';

/** Some browsers put the question to the player, who should not hear it at every win. */
const ASK_AGAIN_MS = 7 * 24 * 3600 * 1000;
const storedDate = v.object({ version: v.literal(1), value: date });

/** A browser may evict the site's data. Against that there are its promise not to, and backups. */
export class EvictionGuard {
  readonly #dates = new LocalStore('marblesweeper/dates');

  /** Null where the browser cannot be asked, as on plain http. */
  async isPersistent(): Promise<boolean | null> {
    try {
      return await navigator.storage.persisted();
    } catch {
      return null;
    }
  }

  async askToPersist(): Promise<boolean> {
    this.#stamp('asked');
    return navigator.storage.persist();
  }

  async askIfDue(): Promise<void> {
    const isDue = Date.now() - (this.#dateOf('asked') ?? 0) >= ASK_AGAIN_MS;
    if (isDue && (await this.isPersistent()) === false) await this.askToPersist();
  }

  get lastBackup(): number | null {
    return this.#dateOf('backup');
  }

  noteBackup(): void {
    this.#stamp('backup');
  }

  #stamp(key: string): void {
    this.#dates.set(key, { version: 1, value: Date.now() });
  }

  #dateOf(key: string): number | null {
    const stored = this.#dates.get(key);
    return v.is(storedDate, stored) ? stored.value : null;
  }
}
