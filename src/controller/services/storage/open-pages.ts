import { lockOf, ROLL_CALL, type Locks } from './locks.ts';

const ROLL_CALL_MS = 250;

/** Whether a page is marked as open: it holds its lock, or without locks it answers a roll call. */
export async function isOpen(page: string, { canLock }: Locks): Promise<boolean> {
  if (await canLock) {
    const { held = [] } = await navigator.locks.query();
    return held.some(({ name }) => name === lockOf(page));
  }
  const channel = new BroadcastChannel(ROLL_CALL);
  return new Promise<boolean>((resolve) => {
    channel.onmessage = ({ data }) => data === page && resolve(true);
    channel.postMessage(`${page}?`);
    setTimeout(resolve, ROLL_CALL_MS, false);
  }).finally(() => channel.close());
}
