// What tabs need to know of each other. Web Locks exist only on https and localhost.
import { filter, firstValueFrom, fromEvent, map, of, timeout } from 'rxjs';

const ROLL_CALL = 'marblesweeper/roll-call';
const ROLL_CALL_MS = 250;

/** Where site data is blocked, the locks are there but refuse every call. */
const canLock = Promise.resolve()
  .then(() => navigator.locks.query())
  .then(Boolean, () => false);
const queues = new Map<string, Promise<unknown>>();

/** Runs `work` when no other work of that name is running: in any tab, or without locks in this. */
export async function exclusively<T>(name: string, work: () => Promise<T>): Promise<T> {
  if (await canLock) return navigator.locks.request(`marblesweeper/${name}`, work);
  const turn = (queues.get(name) ?? Promise.resolve()).then(work, work);
  queues.set(name, turn);
  return turn;
}

/** Lets other tabs see that this page is open, for as long as it is. */
export async function announce(page: string): Promise<void> {
  if (await canLock)
    return navigator.locks.request(lockOf(page), () => new Promise<void>(() => {}));
  const channel = new BroadcastChannel(ROLL_CALL);
  channel.onmessage = ({ data }) => {
    if (data === `${page}?`) channel.postMessage(page);
  };
}

export async function isOpen(page: string): Promise<boolean> {
  if (await canLock) {
    const { held = [] } = await navigator.locks.query();
    return held.some(({ name }) => name === lockOf(page));
  }
  const channel = new BroadcastChannel(ROLL_CALL);
  const answer$ = fromEvent<MessageEvent>(channel, 'message').pipe(
    filter(({ data }) => data === page),
    map(() => true),
    timeout({ first: ROLL_CALL_MS, with: () => of(false) }),
  );
  channel.postMessage(`${page}?`);
  return firstValueFrom(answer$).finally(() => channel.close());
}

function lockOf(page: string): string {
  return `marblesweeper/page/${page}`;
}
