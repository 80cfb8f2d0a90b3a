import type { Budget } from '../budget.ts';
import type { PartCounts } from './sweep.ts';
import { chanceOf, logChoose, logSum, NONE, shareOf } from './weights.ts';

interface Combination {
  /** The logarithm of how many layouts fit every visible number. */
  readonly logLayouts: number;
  /** For each part and count of mines, the share of all layouts that one arrangement has. */
  readonly weights: readonly (readonly number[])[];
  /** The chance of a mine in each cell that touches no clue. */
  readonly outsideChance: number;
}

/**
 * Ties the parts together by the mine count: whatever they do not use lies outside them.
 * This is a sweep too, with a part for a step. Its state is how many mines the parts have used
 * beyond their least. Null if no layout has that many mines.
 */
export function combine(
  partCounts: readonly PartCounts[],
  outsideCells: number,
  mines: number,
  budget: Budget,
): Combination | null {
  const spare = partCounts.reduce((left, { least }) => left - least, mines);
  const logWays = partCounts.map(({ ways }) => ways.map(Math.log));

  const waysBefore = [[0]];
  for (const ways of logWays) {
    budget.spend(waysBefore.at(-1)!.length * ways.length);
    waysBefore.push(convolve(waysBefore.at(-1)!, ways));
  }

  const waysInParts = waysBefore.at(-1)!;
  let waysAfter = waysInParts.map((_, used) => logChoose(outsideCells, spare - used));
  const layouts = waysInParts.map((ways, used) => ways + waysAfter[used]!);
  const logLayouts = layouts.reduce(logSum);
  if (logLayouts === NONE) return null;

  let asMine = 0;
  let asSafe = 0;
  layouts.forEach((logCount, used) => {
    const share = shareOf(logCount, logLayouts);
    asMine += share * (spare - used);
    asSafe += share * (outsideCells - (spare - used));
  });

  const weights: number[][] = [];
  for (let part = partCounts.length - 1; part >= 0; part--) {
    const waysElsewhere = correlate(waysBefore[part]!, waysAfter);
    weights.push(
      waysElsewhere.map((ways, extra) =>
        logWays[part]![extra] === NONE ? 0 : shareOf(ways, logLayouts),
      ),
    );
    waysAfter = correlate(logWays[part]!, waysAfter);
  }
  return { logLayouts, weights: weights.reverse(), outsideChance: chanceOf(asMine, asSafe) };
}

/** In logarithms, `result[k]` is the sum of `first[i] * second[k - i]`. */
function convolve(first: readonly number[], second: readonly number[]): number[] {
  const result = new Array<number>(first.length + second.length - 1).fill(NONE);
  for (let i = 0; i < first.length; i++) {
    for (let j = 0; j < second.length; j++) {
      result[i + j] = logSum(result[i + j]!, first[i]! + second[j]!);
    }
  }
  return result;
}

/** In logarithms, `result[k]` is the sum of `short[i] * long[k + i]`. */
function correlate(short: readonly number[], long: readonly number[]): number[] {
  const result = new Array<number>(long.length - short.length + 1).fill(NONE);
  for (let k = 0; k < result.length; k++) {
    for (let i = 0; i < short.length; i++) result[k] = logSum(result[k]!, short[i]! + long[k + i]!);
  }
  return result;
}
