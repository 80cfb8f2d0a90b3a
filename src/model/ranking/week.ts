export const DAY_MS = 24 * 60 * 60 * 1000;

/** Numbers the weeks from 1. Each starts on Monday at 00:00 UTC; day 0 of the epoch was a Thursday. */
export function weekOf(epochMs: number): number {
  return Math.floor((epochMs / DAY_MS + 3) / 7) + 1;
}
