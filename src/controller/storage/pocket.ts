import { ReplaySubject, take } from 'rxjs';

const troubles = new ReplaySubject<void>(1);

/** Emits once, at the first failure of any storage, even to those who subscribe later. */
export const trouble$ = troubles.pipe(take(1));

export function reportTrouble(): void {
  troubles.next();
}

/**
 * JSON in `localStorage`. Unlike a shelf it answers at once, so it can be read before the first
 * paint and written while the page is closing. It never throws.
 */
export class Pocket {
  readonly #prefix: string;

  constructor(name: string) {
    this.#prefix = `${name}/`;
  }

  /** Null if there is nothing, and the bare text if it is not JSON. */
  get(key: string): unknown {
    const text = attempt(() => localStorage.getItem(this.#prefix + key)) ?? null;
    return text && (attempt((): unknown => JSON.parse(text)) ?? text);
  }

  /** Returns whether it was stored. */
  set(key: string, value: unknown): boolean {
    try {
      localStorage.setItem(this.#prefix + key, JSON.stringify(value));
      return true;
    } catch {
      reportTrouble();
      return false;
    }
  }

  remove(key: string): void {
    attempt(() => localStorage.removeItem(this.#prefix + key));
  }

  keys(): string[] {
    return (attempt(() => Object.keys(localStorage)) ?? [])
      .filter((key) => key.startsWith(this.#prefix))
      .map((key) => key.slice(this.#prefix.length));
  }
}

/** Where storage is blocked, even naming it throws. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
