import type { RankingEntry, RankingPage } from '../../model/ranking/protocol.ts';
import { formatTime } from '../banner.ts';
import { element } from '../dom.ts';
import { formatDay } from '../shared/dates.ts';
import { nameCell, RACE_COLUMN, tableOf, WATCH_COLUMN, type Column } from '../shared/table.ts';

export interface Day {
  readonly isPlayed: boolean;
}

/** A page's entries, with the player's own above or below them where they lie on other pages. */
export function rowsOf({ entries, own }: RankingPage): RankingEntry[] {
  const elsewhere = own.filter(({ id }) => !entries.some((entry) => entry.id === id));
  return [...entries, ...elsewhere].sort((a, b) => a.rank - b.rank);
}

/** One `day`'s entries need no date, and their replays are closed until it has been played. */
export function entriesTable(label: string, page: RankingPage, day?: Day): HTMLElement {
  const rows = rowsOf(page);
  const isOwn = ({ id }: RankingEntry): boolean => page.own.some((entry) => entry.id === id);
  const hasNamesake = ({ id, name }: RankingEntry): boolean =>
    rows.some((other) => other.id !== id && other.name === name);

  const nameOf = (entry: RankingEntry): HTMLElement =>
    element(
      'span',
      { class: 'player' },
      nameCell(entry.name),
      hasNamesake(entry) && element('small', { class: 'muted' }, ` #${entry.tag}`),
      isOwn(entry) && ' ',
      isOwn(entry) && element('small', { class: 'own' }, 'you'),
    );
  const columns: Column<RankingEntry>[] = [
    { title: 'Rank', kind: 'number', cell: ({ rank }) => rank.toLocaleString('en') },
    { title: 'Name', cell: nameOf },
    { title: 'Time', kind: 'number', cell: ({ timeMs }) => element('b', {}, formatTime(timeMs)) },
  ];
  if (!day)
    columns.push({
      title: 'Date',
      isFolded: true,
      cell: ({ date }) => formatDay(Date.parse(date)),
    });
  if (day?.isPlayed ?? true)
    columns.push(RACE_COLUMN, {
      ...WATCH_COLUMN,
      cell: ({ id }, index) => WATCH_COLUMN.cell({ id: String(id) }, index),
    });
  return tableOf(label, columns, rows);
}
