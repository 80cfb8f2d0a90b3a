import { titleOf, type Category } from '../../model/records/category.ts';
import type { Score } from '../../model/records/history-entry.ts';
import { gamesIn, type Tally } from '../../model/records/summary.ts';
import { formatTime } from '../banner.ts';
import { element } from '../dom.ts';
import type { Confirmation } from '../shared/dialog.ts';
import { emptyNote } from '../shared/elements.ts';
import { formatDay } from '../shared/dates.ts';
import { formatEfficiency, formatSpeed } from '../shared/figures.ts';
import { nameCell, RACE_COLUMN, tableOf, WATCH_COLUMN, type Column } from '../shared/table.ts';

const COLUMNS: Column<Score>[] = [
  { title: '#', kind: 'number', cell: (_, index) => String(index + 1) },
  { title: 'Name', cell: ({ name }) => nameCell(name) },
  { title: 'Time', kind: 'number', cell: ({ timeMs }) => element('b', {}, formatTime(timeMs)) },
  { title: 'Date', isFolded: true, cell: ({ endedAt }) => formatDay(endedAt) },
  { title: '3BV/s', kind: 'number', cell: formatSpeed },
  { title: 'Efficiency', kind: 'number', isFolded: true, cell: formatEfficiency },
  RACE_COLUMN,
  WATCH_COLUMN,
];

export function bestTimesView(tally: Tally): HTMLElement {
  const { category, best } = tally;
  const attributes = { class: 'danger', 'data-erases': JSON.stringify(category) };
  const erase = element('button', attributes, 'Erase this board’s games…');
  return element(
    'div',
    { class: 'page' },
    best.length > 0
      ? tableOf(`Best times: ${titleOf(category)}`, COLUMNS, best)
      : emptyNote('No wins on this board yet. Practice games do not count.'),
    gamesIn([tally]) > 0 && element('div', { class: 'row end' }, erase),
  );
}

export function eraseQuestion(what: Category | 'all', games: string): Confirmation {
  const [boards, others] =
    what === 'all' ? ['every board', 'Your'] : [titleOf(what), 'Other boards, your'];
  const text =
    `This erases the best times, the statistics and the history (${games}, practice included) ` +
    `of ${boards}. It cannot be undone. ${others} settings and the game in progress stay.`;
  return { title: 'Erase these games?', text, action: `Erase ${games}` };
}
