/** Like `Math.random`: a number from 0 up to, but not including, 1. */
export interface Random {
  (): number;
  /** What it started from, if it can be repeated. */
  readonly seed?: number;
}

/**
 * The same numbers for the same seed, which is any safe integer.
 * This is the generator sfc32, whose state holds all 53 bits of the seed.
 */
export function seededRandom(seed: number): Random {
  if (!Number.isSafeInteger(seed)) {
    throw new RangeError('seededRandom needs a seed: a whole number of at most 53 bits.');
  }
  let a = 0x9e3779b9;
  let b = seed >>> 0;
  let c = Math.floor(seed / 2 ** 32) >>> 0;
  let counter = 1;
  const next = (): number => {
    const result = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return (result >>> 0) / 2 ** 32;
  };
  // Close seeds give close numbers at first.
  for (let warmUp = 0; warmUp < 15; warmUp++) next();
  return Object.assign(next, { seed });
}
