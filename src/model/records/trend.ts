import * as v from 'valibot';
import type { Figures } from './history-entry.ts';
import { efficiencyOf, speedOf } from './measures.ts';
import { count } from './stored.ts';

/** How many games a chart shows. */
export const CHARTED = 100;
/** How many values a running median looks back over, its own included. */
export const MEDIAN_OF = 10;
/** Enough for the first point of each chart to look back as far as the last does. */
const [WINS_KEPT, OUTCOMES_KEPT] = [CHARTED + MEDIAN_OF, 2 * CHARTED + MEDIAN_OF];

export const trendSchema = v.object({
  /** The latest wins, oldest first. */
  wins: v.array(v.object({ timeMs: count, bbbv: count, clicks: count })),
  /** Whether each of the latest games was won. */
  outcomes: v.array(v.boolean()),
  bestSpeed: v.nullable(v.number()),
  bestEfficiency: v.nullable(v.number()),
  noFlagWins: count,
  bestNoFlagMs: v.nullable(count),
});

/** The latest games of one board, and its records. */
export type Trend = Readonly<v.InferOutput<typeof trendSchema>>;

export interface TrendRow {
  readonly won: boolean;
  readonly hasFlags: boolean;
  readonly score: Figures;
}

export const EMPTY_TREND: Trend = {
  wins: [],
  outcomes: [],
  bestSpeed: null,
  bestEfficiency: null,
  noFlagWins: 0,
  bestNoFlagMs: null,
};

/** The trend after more games, which are given oldest first. */
export function trendAfter(trend: Trend, rows: readonly TrendRow[]): Trend {
  const won = rows.filter((row) => row.won);
  const wins = won.map(({ score: { timeMs, bbbv, clicks } }) => ({ timeMs, bbbv, clicks }));
  const speeds = wins.map(({ bbbv, timeMs }) => speedOf(bbbv, timeMs));
  const efficiencies = wins.map(({ bbbv, clicks }) => efficiencyOf(bbbv, clicks));
  const noFlagTimes = won.filter(({ hasFlags }) => !hasFlags).map(({ score }) => score.timeMs);
  return {
    wins: trend.wins.concat(wins).slice(-WINS_KEPT),
    outcomes: trend.outcomes.concat(rows.map((row) => row.won)).slice(-OUTCOMES_KEPT),
    bestSpeed: recordOf(Math.max, trend.bestSpeed, speeds),
    bestEfficiency: recordOf(Math.max, trend.bestEfficiency, efficiencies),
    noFlagWins: trend.noFlagWins + noFlagTimes.length,
    bestNoFlagMs: recordOf(Math.min, trend.bestNoFlagMs, noFlagTimes),
  };
}

function recordOf(
  better: (a: number, b: number) => number,
  record: number | null,
  values: readonly (number | null)[],
): number | null {
  return values.reduce((a, b) => (a === null || b === null ? (a ?? b) : better(a, b)), record);
}
