import type { Observable } from 'rxjs';
import { titleOf } from '../../model/archive/category.ts';
import type { Score } from '../../model/archive/entry.ts';
import { gamesIn, type Tally } from '../../model/archive/summary.ts';
import { formatTime } from '../banner.ts';
import { clicksOn, element } from '../dom.ts';
import { formatDay, formatEfficiency, formatSpeed } from './figures.ts';
import { nameCell, tableOf, WATCH_COLUMN, watchesIn, type Column } from './table.ts';

const COLUMNS: Column<Score>[] = [
  { title: '#', kind: 'number', cell: (_, index) => String(index + 1) },
  { title: 'Name', cell: ({ name }) => nameCell(name) },
  { title: 'Time', kind: 'number', cell: ({ timeMs }) => element('b', {}, formatTime(timeMs)) },
  { title: 'Date', cell: ({ endedAt }) => formatDay(endedAt) },
  { title: '3BV/s', kind: 'number', cell: formatSpeed },
  { title: 'Efficiency', kind: 'number', cell: formatEfficiency },
  WATCH_COLUMN,
];

interface BestTimesView {
  readonly element: HTMLElement;
  readonly watch$: Observable<string>;
  readonly erase$: Observable<unknown>;
}

export function bestTimesView(tally: Tally): BestTimesView {
  const erase = element('button', { class: 'danger' }, 'Erase this board’s games…');
  const page = element(
    'div',
    { class: 'page' },
    tally.best.length > 0
      ? tableOf(`Best times: ${titleOf(tally.category)}`, COLUMNS, tally.best)
      : element('p', { class: 'empty' }, 'No wins on this board yet. Practice games do not count.'),
    gamesIn([tally]) > 0 && element('div', { class: 'row end' }, erase),
  );
  return { element: page, watch$: watchesIn(page), erase$: clicksOn(erase) };
}
