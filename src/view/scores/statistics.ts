import type { Tally } from '../../model/records/summary.ts';
import { statisticsOf } from '../../model/scores/statistics.ts';
import { formatTime } from '../banner.ts';
import { element, svgElement } from '../dom.ts';
import { formatPercent, listOf, NO_FIGURE } from '../shared/figures.ts';

export function statisticsView(tally: Tally, sections: readonly (Node | null)[]): HTMLElement {
  const { played, won, winRate, streak, longestStreak, bestMs, medianMs } = statisticsOf(tally);
  const time = (ms: number | null): string => (ms === null ? NO_FIGURE : formatTime(ms));
  const tiles = listOf('tiles', {
    Played: played.toLocaleString('en'),
    Won: won.toLocaleString('en'),
    'Win rate': formatPercent(winRate === null ? null : 100 * winRate),
    'Current streak': String(streak),
    'Longest streak': String(longestStreak),
    'Best time': time(bestMs),
    'Median time': time(medianMs),
  });
  const note = 'An abandoned game counts as played and ends a streak. Practice games are left out.';
  const chart = medianMs !== null && chartOf(tally.times, medianMs);
  const footnote = element('p', { class: 'muted small' }, note);
  return element('div', { class: 'page' }, tiles, chart, ...sections, footnote);
}

const MOST_WINS = 200;

/** The latest winning times, oldest on the left. Places are percentages, so it fits any width. */
function chartOf(allTimes: readonly number[], medianMs: number): HTMLElement {
  const times = allTimes.slice(-MOST_WINS);
  const skipped = allTimes.length - times.length;
  const [fastest, slowest] = [Math.min(...times), Math.max(...times)];
  const ticks = ticksUpTo(Math.max(slowest, medianMs) / 1000);
  const yOf = (ms: number): string => `${100 - ms / 10 / ticks.at(-1)!}%`;
  const lineAt = (ms: number, className: string): SVGElement =>
    svgElement('line', { class: className, x2: '100%', y1: yOf(ms), y2: yOf(ms) });

  const grid = ticks.flatMap((seconds) => [
    lineAt(seconds * 1000, 'grid'),
    svgElement('text', { x: -8, y: yOf(seconds * 1000) }, `${seconds} s`),
  ]);
  const dots = times.map((ms, index) => {
    const place = { cx: `${(100 * (index + 0.5)) / times.length}%`, cy: yOf(ms) };
    const title = svgElement('title', {}, `Win ${skipped + index + 1}: ${formatTime(ms)}`);
    return svgElement('circle', { ...place, r: times.length > 50 ? 2.5 : 4 }, title);
  });

  const label = `Chart of winning times, from ${formatTime(fastest)} to ${formatTime(slowest)}`;
  const attributes = { role: 'img', 'aria-label': label };
  const which = skipped > 0 ? `The last ${MOST_WINS} wins` : 'Every win';
  const text = `${which}, oldest first. The dashes mark the median.`;
  const chart = svgElement('svg', attributes, ...grid, lineAt(medianMs, 'median'), ...dots);
  const caption = element('figcaption', { class: 'muted small' }, text);
  return element('figure', { class: 'chart' }, chart, caption);
}

/** Round numbers of seconds, from 0 to the first that is not below `most`. */
function ticksUpTo(most: number): number[] {
  const rough = Math.max(most / 4, 1);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find((factor) => factor * power >= rough)!;
  return Array.from({ length: Math.ceil(most / step || 1) + 1 }, (_, index) => index * step);
}
