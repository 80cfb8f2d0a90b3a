import type { Clock } from '../timer.ts';

/** A clock that stands still until it is released, and then runs on from where it stood. */
export function heldClock(now: Clock): { now: Clock; release: () => void } {
  let releasedAt: number | null = null;
  return {
    now: () => (releasedAt === null ? 0 : now() - releasedAt),
    release: () => void (releasedAt ??= now()),
  };
}
