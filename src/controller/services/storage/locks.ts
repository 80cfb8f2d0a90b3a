import { from, Subscription, type TeardownLogic } from 'rxjs';
import { bindLatest } from '../../../model/binding.ts';

export const ROLL_CALL = 'marblesweeper/roll-call';

/** What tabs need to know of each other. Web Locks exist only on https and localhost. */
export class Locks {
  /** Where site data is blocked, the locks are there but refuse every call. */
  readonly canLock = Promise.resolve()
    .then(() => navigator.locks.query())
    .then(Boolean, () => false);
  readonly #queues = new Map<string, Promise<unknown>>();

  /** Runs `work` when no other work of that name is running: in any tab, or without locks in this. */
  async exclusively<T>(name: string, work: () => Promise<T>): Promise<T> {
    if (await this.canLock) return navigator.locks.request(`marblesweeper/${name}`, work);
    const turn = (this.#queues.get(name) ?? Promise.resolve()).then(work, work);
    this.#queues.set(name, turn);
    return turn;
  }

  /** Lets other tabs see that this page is open, until the subscription ends. They ask `isOpen`. */
  markOpen(page: string): Subscription {
    return from(this.canLock)
      .pipe(bindLatest((canLock) => (canLock ? holdLock(page) : answerRollCalls(page))))
      .subscribe();
  }
}

function holdLock(page: string): TeardownLogic {
  const held = new Subscription();
  const untilReleased = (): Promise<void> => new Promise((release) => held.add(release));
  void navigator.locks.request(lockOf(page), untilReleased);
  return held;
}

function answerRollCalls(page: string): TeardownLogic {
  const channel = new BroadcastChannel(ROLL_CALL);
  channel.onmessage = ({ data }) => data === `${page}?` && channel.postMessage(page);
  return () => channel.close();
}

export function lockOf(page: string): string {
  return `marblesweeper/page/${page}`;
}
