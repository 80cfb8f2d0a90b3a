import { efficiencyOf, speedOf } from '../records/measures.ts';
import { CHARTED, MEDIAN_OF, type Trend } from '../records/trend.ts';
import { medianOf } from '../shared/median.ts';

export interface Point {
  readonly value: number;
  readonly median: number;
}

export type Charts = Record<'seconds' | 'speed' | 'efficiency' | 'wins', Point[]>;

/** Each chart's points, oldest first. */
export function chartsOf({ wins, outcomes }: Trend): Charts {
  const winsUpTo = (_: boolean, index: number): number =>
    endingAt(index, CHARTED, outcomes).filter(Boolean).length;
  return {
    seconds: pointsOf(wins.map(({ timeMs }) => timeMs / 1000)),
    speed: pointsOf(wins.map(({ bbbv, timeMs }) => speedOf(bbbv, timeMs))),
    efficiency: pointsOf(wins.map(({ bbbv, clicks }) => efficiencyOf(bbbv, clicks))),
    wins: pointsOf(outcomes.map(winsUpTo)),
  };
}

function pointsOf(figures: readonly (number | null)[]): Point[] {
  const values = figures.filter((figure) => figure !== null);
  return values
    .map((value, index) => ({ value, median: medianOf(endingAt(index, MEDIAN_OF, values))! }))
    .slice(-CHARTED);
}

function endingAt<T>(index: number, length: number, all: readonly T[]): T[] {
  return all.slice(Math.max(0, index + 1 - length), index + 1);
}
