import type { Point } from '../../model/scores/charts.ts';
import { element } from '../dom.ts';
import { svgElement } from '../shared/svg.ts';

/** A dot for each value, a line for their running median, and the same in words. */
export function chartView(
  title: string,
  points: readonly Point[],
  format: (value: number) => string,
): HTMLElement | null {
  if (points.length === 0) return null;
  const values = points.map(({ value }) => value);
  const [lowest, highest] = [Math.min(...values), Math.max(...values)];
  const medians = points.map(({ median }) => median);
  const ticks = ticksAround(Math.min(lowest, ...medians), Math.max(highest, ...medians));
  // Places are percentages, so that the chart fits any width.
  const xOf = (index: number): number => (100 * (index + 0.5)) / points.length;
  const yOf = (value: number): number =>
    (100 * (ticks.at(-1)! - value)) / (ticks.at(-1)! - ticks[0]!);

  const grid = ticks.flatMap((tick) => {
    const y = `${yOf(tick)}%`;
    const label = svgElement('text', { x: -6, y }, String(tick));
    return [svgElement('line', { x2: '100%', y1: y, y2: y }), label];
  });
  const r = points.length > 30 ? 2 : 3.5;
  const dots = values.map((value, index) =>
    svgElement('circle', { cx: `${xOf(index)}%`, cy: `${yOf(value)}%`, r }),
  );
  const path = medians.map((median, index) => `${xOf(index)},${yOf(median)}`).join(' ');
  const stretched = { viewBox: '0 0 100 100', preserveAspectRatio: 'none' };
  const line = svgElement('svg', stretched, svgElement('polyline', { points: path }));

  const [first, last] = [format(medians[0]!), format(medians.at(-1)!)];
  const words = `From ${format(lowest)} to ${format(highest)}. The median went from ${first} to ${last}.`;
  const access = { role: 'img', 'aria-label': `Chart: ${title}. ${words}` };
  return element(
    'figure',
    { class: 'chart' },
    element('figcaption', {}, element('strong', {}, title), element('span', {}, `lately ${last}`)),
    svgElement('svg', access, ...grid, ...dots, line),
    element(
      'details',
      { class: 'muted small' },
      element('summary', { 'aria-label': `${title} as text` }, 'As text'),
      `${words} Oldest first: ${values.map(format).join(', ')}.`,
    ),
  );
}

/** A few round numbers that take in the range. */
function ticksAround(low: number, high: number): number[] {
  const rough = Math.max((high - low) / 3, Number.isInteger(low + high) ? 1 : 0.1);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find((factor) => factor * power >= rough)!;
  const first = Math.floor(low / step);
  const length = Math.max(2, Math.ceil(high / step) - first + 1);
  return Array.from({ length }, (_, index) => Number(((first + index) * step).toFixed(1)));
}
