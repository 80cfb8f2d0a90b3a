import type { Tally } from '../records/summary.ts';
import { medianOf } from '../shared/median.ts';

interface Statistics {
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
  const won = times.length;
  return {
    played,
    won,
    winRate: played > 0 ? won / played : null,
    streak,
    longestStreak,
    bestMs: won > 0 ? times.reduce((a, b) => Math.min(a, b)) : null,
    medianMs: medianOf(times),
  };
}
