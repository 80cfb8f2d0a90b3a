import { TooComplexError } from './errors.ts';

/** The budget for one position's exact chances. */
export const CHANCES_STEPS = 6_000_000;

/**
 * A limit on work. It counts steps and not time, so that a position gets the same answer on every
 * machine. A step is about one entry in a table, so the limit bounds memory too.
 */
export class Budget {
  #spent = 0;
  readonly #limit: number;

  constructor(limit: number) {
    this.#limit = limit;
  }

  get spent(): number {
    return this.#spent;
  }

  /** Call this before the work. Throws a `TooComplexError` once the limit is passed. */
  spend(steps: number): void {
    this.#spent += steps;
    if (this.#spent > this.#limit) throw new TooComplexError();
  }
}

/** What `work` returns, or undefined if it runs out of budget. */
export function unlessTooComplex<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof TooComplexError) return undefined;
    throw error;
  }
}
