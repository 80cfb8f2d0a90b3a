import { setImmediate } from 'node:timers/promises';
import { Refusal } from '../../model/ranking/protocol.ts';
import type { Db } from './schema.ts';

/** So that no transaction keeps the other servers waiting for long. */
const MOST_AT_ONCE = 50;

export type Work<T> = (db: Db) => Promise<T>;

interface Write {
  /** Does the work, and gives what to do once it is committed. */
  readonly perform: Work<() => void>;
  readonly fail: (error: unknown) => void;
}

/** Waiting for the disk is most of a commit, so the writes that are waiting together share one. */
export class WriteQueue {
  readonly #inTransaction: <T>(work: Work<T>) => Promise<T>;
  readonly #waiting: Write[] = [];
  #isBusy = false;

  constructor(inTransaction: <T>(work: Work<T>) => Promise<T>) {
    this.#inTransaction = inTransaction;
  }

  /** Settles after the commit. A `Refusal` fails its own work alone; any other error fails them all. */
  add<T>(work: Work<T>): Promise<T> {
    return new Promise((resolve, fail) => {
      const perform: Write['perform'] = (db) =>
        work(db).then(
          (result) => () => resolve(result),
          (error: unknown) => {
            if (error instanceof Refusal) return () => fail(error);
            throw error;
          },
        );
      this.#waiting.push({ perform, fail });
      if (!this.#isBusy) void this.#drain();
    });
  }

  async #drain(): Promise<void> {
    this.#isBusy = true;
    while (this.#waiting.length > 0) {
      // The requests that have already arrived get their chance to join.
      await setImmediate();
      const writes = this.#waiting.splice(0, MOST_AT_ONCE);
      await this.#inTransaction(async (db) => {
        const answers = [];
        for (const { perform } of writes) answers.push(await perform(db));
        return answers;
      }).then(
        (answers) => answers.forEach((answer) => answer()),
        (error) => writes.forEach(({ fail }) => fail(error)),
      );
    }
    this.#isBusy = false;
  }
}
