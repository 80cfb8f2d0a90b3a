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

/**
 * Runs each row against each server, ours and then the baseline's, and prints the medians. A figure
 * is its title, its unit, its own limit, and its limit as a share of the baseline's.
 */
export async function compareInTurns({ rows, figures, servers, rounds, name }) {
  for (const row of process.env.ROWS?.split(',') ?? Object.keys(rows)) {
    const samples = new Map(servers.map((server) => [server, {}]));
    // They take turns at going first, so that a busy spell costs both alike.
    for (let round = 1; round <= rounds; round++)
      for (const server of round % 2 ? servers : servers.toReversed())
        for (const [key, values] of Object.entries(await rows[row](server, round)))
          (samples.get(server)[key] ??= []).push(...values);
    const [ours, theirs] = samples.values();
    for (const key of Object.keys(ours)) {
      const [title, unit, atMost, share] = figures[key];
      report(title, median(ours[key]), unit, { atMost });
      if (!theirs) continue;
      const before = median(theirs[key]);
      const against = `  against ${Number(before.toPrecision(3))} ${unit} at ${name}`;
      report(against, median(ours[key]) / before, '×', { atMost: share });
    }
  }
}
