import type { Statistics } from '../../model/scores/statistics.ts';
import { formatTime } from '../banner.ts';
import { element } from '../dom.ts';
import { chartOf } from './chart.ts';
import { formatPercent, listOf, NO_FIGURE } from '../shared/figures.ts';

export function statisticsView(statistics: Statistics, times: readonly number[]): HTMLElement {
  const { played, won, winRate, streak, longestStreak, bestMs, medianMs } = statistics;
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
  return element(
    'div',
    { class: 'page' },
    tiles,
    medianMs !== null && chartOf(times, medianMs),
    element('p', { class: 'muted small' }, note),
  );
}
