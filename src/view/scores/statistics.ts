import type { Tally } from '../../model/records/summary.ts';
import { CHARTED, MEDIAN_OF, type Trend } from '../../model/records/trend.ts';
import { chartsOf } from '../../model/scores/charts.ts';
import { statisticsOf } from '../../model/scores/statistics.ts';
import { formatTime } from '../banner.ts';
import { element } from '../dom.ts';
import { formatPercent, listOf, NO_FIGURE } from '../shared/figures.ts';
import { chartView } from './chart.ts';

const WHAT_COUNTS =
  'An abandoned game counts as played and ends a streak. Practice games are left out.';

export function statisticsView(tally: Tally, sections: readonly (Node | null)[]): HTMLElement {
  const { played, won, winRate, streak, longestStreak, bestMs, medianMs } = statisticsOf(tally);
  const { bestSpeed, bestEfficiency, noFlagWins, bestNoFlagMs } = tally.trend;
  const time = (ms: number | null): string => (ms === null ? NO_FIGURE : formatTime(ms));
  const tiles = listOf('tiles', {
    Played: played.toLocaleString('en'),
    Won: won.toLocaleString('en'),
    'Win rate': formatPercent(winRate === null ? null : 100 * winRate),
    'Current streak': String(streak),
    'Longest streak': String(longestStreak),
    'Best time': time(bestMs),
    'Median time': time(medianMs),
    'Best 3BV/s': bestSpeed?.toFixed(2) ?? NO_FIGURE,
    'Best efficiency': formatPercent(bestEfficiency),
    'No-flag wins': noFlagWins.toLocaleString('en'),
    'Best no-flag time': time(bestNoFlagMs),
  });
  const footnote = element('p', { class: 'muted small' }, WHAT_COUNTS);
  const trend = tally.trend.outcomes.length > 0 && trendView(tally.trend);
  return element('div', { class: 'page' }, tiles, trend, ...sections, footnote);
}

function trendView(trend: Trend): HTMLElement {
  const { seconds, speed, efficiency, wins } = chartsOf(trend);
  const key = `Your last ${CHARTED} wins or games, oldest first. The line is the median of the last ${MEDIAN_OF}.`;
  return element(
    'section',
    { class: 'charts', 'aria-label': 'Your trend' },
    chartView('Time', seconds, (value) => `${value.toFixed(2)} s`),
    chartView('3BV/s', speed, (value) => value.toFixed(2)),
    chartView('Efficiency', efficiency, formatPercent),
    chartView(`Wins in the last ${CHARTED}`, wins, String),
    element('p', { class: 'muted small' }, key),
  );
}
