/**
 * JSON in `localStorage`. It answers at once, so it can be read before the first paint and written
 * while the page is closing. It never throws.
 */
export class LocalStore {
  readonly #prefix: string;
  readonly #onError?: () => void;

  constructor(name: string, onError?: () => void) {
    this.#prefix = `${name}/`;
    this.#onError = onError;
  }

  /** Null if there is nothing, and the bare text if it is not JSON. */
  get(key: string): unknown {
    const text = attempt(() => localStorage.getItem(this.#prefix + key)) ?? null;
    return text && (attempt((): unknown => JSON.parse(text)) ?? text);
  }

  has(key: string): boolean {
    return Boolean(attempt(() => localStorage.getItem(this.#prefix + key)));
  }

  /** Returns whether it was stored. */
  set(key: string, value: unknown): boolean {
    try {
      localStorage.setItem(this.#prefix + key, JSON.stringify(value));
      return true;
    } catch {
      this.#onError?.();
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
