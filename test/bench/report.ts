export function quantile(values, fraction) {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(fraction * sorted.length))];
}

export const median = (values) => quantile(values, 0.5);

/** How many milliseconds `work` takes. */
export function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Prints one figure, and whether it meets its target: `{ atLeast }` or `{ atMost }`. */
export function report(name, value, unit, { atLeast, atMost } = {}) {
  const figure = `${Number(value.toPrecision(3))} ${unit}`;
  const met = value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity);
  const target =
    atLeast !== undefined ? `≥ ${atLeast}` : atMost !== undefined ? `≤ ${atMost}` : undefined;
  const verdict = target ? `${met ? 'meets' : 'MISSES'} ${target}` : '';
  console.log(`${name.padEnd(68)} ${figure.padStart(16)}  ${verdict}`.trimEnd());
}
