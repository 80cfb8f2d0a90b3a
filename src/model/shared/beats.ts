// Motion and sound keep in step because both count in these beats.
import type { Turn } from '../turn.ts';

export const BEAT_MS = { flood: 40, blast: 100, sweep: 55 };

/** The win's tune lasts this many beats of the sweep. */
export const SWEEP_BEATS = 12;

/** Opening fewer cells than this is over too quickly to be worth a show. */
const LEAST_FLOOD = 6;

/** How many beats a flood takes to spread: more for a larger one, and none for a few cells. */
export function floodBeatsOf({ effect }: Turn): number {
  const count = effect.kind === 'open' ? effect.cells.length : 0;
  return count < LEAST_FLOOD ? 0 : Math.min(Math.round(Math.sqrt(count)), 7);
}

/** How many beats the other mines take to go off, after the one that was hit. */
export function blastBeatsOf(mines: number): number {
  return Math.min(mines - 1, 7);
}
