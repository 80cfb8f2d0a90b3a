// A large board has far more layouts than a float can count, so counts that span parts are kept
// as logarithms. Throughout, a weight is zero only if no layout at all stands behind it: that is
// how "certain" is decided, with no threshold.

/** The logarithm of no layouts. */
export const NONE = -Infinity;

/** No possible case weighs less, so that rounding cannot make it impossible. */
const LEAST_WEIGHT = 1e-300;

/** With no more arrangements than this in a part, `LEAST_WEIGHT` cannot show in a chance. */
export const MOST_WAYS = 1e280;

/** Like `new Array(length).fill(value)`, which is slower on short arrays. */
export function filled(length: number, value: number): number[] {
  const table = new Array<number>(length);
  for (let i = 0; i < length; i++) table[i] = value;
  return table;
}

/** The logarithm of a sum, from the logarithms of its terms. */
export function logSum(first: number, second: number): number {
  if (first === NONE) return second;
  if (second === NONE) return first;
  return Math.max(first, second) + Math.log1p(Math.exp(-Math.abs(first - second)));
}

/** A count as a share of the total, from the logarithms of both. */
export function shareOf(logCount: number, logTotal: number): number {
  return logCount === NONE ? 0 : Math.max(Math.exp(logCount - logTotal), LEAST_WEIGHT);
}

/** Exactly 0 or 1 only if the other case has no weight at all. */
export function chanceOf(asMine: number, asSafe: number): number {
  if (asMine === 0) return 0;
  if (asSafe === 0) return 1;
  return Math.min(Math.max(asMine / (asMine + asSafe), LEAST_WEIGHT), 1 - Number.EPSILON);
}

const logFactorials = [0];

/** The logarithm of the ways to put `mines` mines in `cells` cells. */
export function logChoose(cells: number, mines: number): number {
  if (mines < 0 || mines > cells) return NONE;
  for (let n = logFactorials.length; n <= cells; n++) {
    logFactorials.push(logFactorials[n - 1]! + Math.log(n));
  }
  return logFactorials[cells]! - logFactorials[mines]! - logFactorials[cells - mines]!;
}
