import type { Tally } from '../records/summary.ts';

export interface Statistics {
  readonly played: number;
  readonly won: number;
  /** From 0 to 1. This and the times are null while there is nothing to work them out from. */
  readonly winRate: number | null;
  readonly streak: number;
  readonly longestStreak: number;
  readonly bestMs: number | null;
  readonly medianMs: number | null;
}

export function statisticsOf({ played, times, streak, longestStreak }: Tally): Statistics {
  const sorted = Float64Array.from(times).sort();
  const won = sorted.length;
  // With an odd number of wins these are the same one.
  const [lower, upper] = [sorted[Math.ceil(won / 2) - 1], sorted[Math.floor(won / 2)]];
  return {
    played,
    won,
    winRate: played > 0 ? won / played : null,
    streak,
    longestStreak,
    bestMs: sorted[0] ?? null,
    medianMs: lower === undefined || upper === undefined ? null : (lower + upper) / 2,
  };
}
