import type { Budget } from '../budget.ts';
import type { PartCounts } from './sweep.ts';
import { chanceOf, filled, logChoose, logSum, NONE, shareOf } from './weights.ts';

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
  const logWays = partCounts.map(({ ways }) =>
    tableOf(ways.length, (extra) => Math.log(ways[extra]!)),
  );

  const waysBefore = [filled(1, 0)];
  for (const ways of logWays) {
    budget.spend(waysBefore.at(-1)!.length * ways.length);
    waysBefore.push(convolve(waysBefore.at(-1)!, ways));
  }

  const waysInParts = waysBefore.at(-1)!;
  let waysAfter = tableOf(waysInParts.length, (used) => logChoose(outsideCells, spare - used));
  let logLayouts = NONE;
  for (let used = 0; used < waysInParts.length; used++) {
    logLayouts = logSum(logLayouts, waysInParts[used]! + waysAfter[used]!);
  }
  if (logLayouts === NONE) return null;

  let asMine = 0;
  let asSafe = 0;
  for (let used = 0; used < waysInParts.length; used++) {
    const share = shareOf(waysInParts[used]! + waysAfter[used]!, logLayouts);
    asMine += share * (spare - used);
    asSafe += share * (outsideCells - (spare - used));
  }

  const weights: number[][] = [];
  for (let part = partCounts.length - 1; part >= 0; part--) {
    const ways = logWays[part]!;
    const shares = correlate(waysBefore[part]!, waysAfter);
    for (let extra = 0; extra < ways.length; extra++) {
      shares[extra] = ways[extra] === NONE ? 0 : shareOf(shares[extra]!, logLayouts);
    }
    weights.push(shares);
    if (part > 0) waysAfter = correlate(ways, waysAfter);
  }
  return { logLayouts, weights: weights.reverse(), outsideChance: chanceOf(asMine, asSafe) };
}

function tableOf(length: number, entry: (index: number) => number): number[] {
  const table = filled(length, NONE);
  for (let i = 0; i < length; i++) table[i] = entry(i);
  return table;
}

/** In logarithms, `result[k]` is the sum of `first[i] * second[k - i]`. */
function convolve(first: readonly number[], second: readonly number[]): number[] {
  const result = filled(first.length + second.length - 1, NONE);
  for (let i = 0; i < first.length; i++) {
    for (let j = 0; j < second.length; j++) {
      result[i + j] = logSum(result[i + j]!, first[i]! + second[j]!);
    }
  }
  return result;
}

/** In logarithms, `result[k]` is the sum of `short[i] * long[k + i]`. */
function correlate(short: readonly number[], long: readonly number[]): number[] {
  const result = filled(long.length - short.length + 1, NONE);
  for (let k = 0; k < result.length; k++) {
    for (let i = 0; i < short.length; i++) result[k] = logSum(result[k]!, short[i]! + long[k + i]!);
  }
  return result;
}
