// A win's splits as text: version.splits.count, as in 1.00i0zz.3.
// Each split is two digits of base 36: its share of the whole time, from 00 to zz.
// Links last for ever, so a change to any of this needs a new version beside the old one.

const CODE = /^1\.((?:[\da-z]{2}){1,999})\.(\d+)$/;
const WHOLE = 36 ** 2 - 1;

/** The count comes last, where it shows a cut. */
export function writePace(splits: readonly number[]): string {
  const timeMs = splits.at(-1);
  const shares = splits.map((at) => (timeMs ? Math.round((WHOLE * at) / timeMs) : WHOLE));
  return `1.${shares.map((share) => share.toString(36).padStart(2, '0')).join('')}.${shares.length}`;
}

/** The splits of a win that took `timeMs`. */
export function readPace(code: string, timeMs: number): number[] {
  if (Number.parseInt(code) > 1) {
    throw new RangeError('This race comes from a newer Marblesweeper. Reload to update.');
  }
  const [, digits, count] = CODE.exec(code) ?? [];
  const shares = digits?.match(/../g)?.map((pair) => Number.parseInt(pair, 36)) ?? [];
  const isRising = shares.every((share, index) => share >= (shares[index - 1] ?? 0));
  if (shares.length !== Number(count) || !isRising || shares.at(-1) !== WHOLE) {
    throw new RangeError('The rival’s pace is cut off or mistyped. Copy the whole link again.');
  }
  return shares.map((share) => Math.round((timeMs * share) / WHOLE));
}
