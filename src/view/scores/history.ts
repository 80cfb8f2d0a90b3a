import { filter, map, merge } from 'rxjs';
import { categoryOf, titleOf } from '../../model/records/category.ts';
import type { HistoryEntry } from '../../model/records/history-entry.ts';
import { counted } from '../../model/shared/words.ts';
import { formatTime } from '../banner.ts';
import { clicksOn, element } from '../dom.ts';
import { emptyNote } from '../shared/elements.ts';
import { formatDate, formatSpeed } from '../shared/figures.ts';
import { tableOf, WATCH_COLUMN, watchesIn, type Column } from '../shared/table.ts';

const OUTCOMES = { won: 'Won', lost: 'Lost', abandoned: 'Abandoned' };

const COLUMNS: Column<HistoryEntry>[] = [
  { title: 'Board', cell: ({ record, daily }) => (daily ? 'Daily' : titleOf(categoryOf(record))) },
  { title: 'Result', cell: resultCell },
  { title: 'Time', kind: 'number', cell: ({ timeMs }) => formatTime(timeMs) },
  { title: 'Date', dropped: 'on-narrow-phone', cell: ({ endedAt }) => formatDate(endedAt) },
  { title: '3BV/s', kind: 'number', cell: formatSpeed },
  WATCH_COLUMN,
];

/** Every game, newest first, a page at a time. */
export class HistoryView {
  readonly #newer = element('button', {}, 'Newer');
  readonly #older = element('button', {}, 'Older');
  readonly #place = element('span', { class: 'muted', 'aria-live': 'polite' });
  readonly #rows = element('div');
  readonly #pager = element('div', { class: 'row pager' }, this.#place, this.#newer, this.#older);
  readonly #page = element('div', { class: 'page' }, this.#pager, this.#rows);
  readonly #pageSize: number;
  #total = 0;
  #first = 0;

  readonly watch$ = watchesIn(this.#page);

  /** The place in the history at which the wanted page starts. */
  readonly turn$ = merge(
    clicksOn(this.#newer).pipe(map(() => this.#first - this.#pageSize)),
    clicksOn(this.#older).pipe(map(() => this.#first + this.#pageSize)),
  ).pipe(filter((first) => first >= 0 && first < this.#total));

  constructor(pageSize: number) {
    this.#pageSize = pageSize;
  }

  show(first: number, total: number, entries: readonly HistoryEntry[]): HTMLElement {
    if (total === 0) return emptyNote('No games yet.');
    [this.#first, this.#total] = [first, total];
    this.#newer.hidden = this.#older.hidden = total <= this.#pageSize;
    const last = Math.min(first + this.#pageSize, this.#total);
    const range = this.#total > this.#pageSize ? `${first + 1} to ${last} of ` : '';
    this.#place.textContent = range + counted(this.#total, 'game');
    // A button that is really disabled would drop the focus.
    this.#newer.ariaDisabled = String(first === 0);
    this.#older.ariaDisabled = String(last === this.#total);
    this.#rows.replaceChildren(tableOf('History', COLUMNS, entries));
    return this.#page;
  }
}

function resultCell({ outcome, record, daily }: HistoryEntry): HTMLElement {
  const isPractice = record.practice && daily !== 'attempt';
  const mark = isPractice ? 'practice' : record.mode === 'ranked' && 'ranked';
  const result = element('span', { 'data-outcome': outcome }, OUTCOMES[outcome]);
  return element('span', {}, result, mark && ' ', mark && element('small', { class: 'tag' }, mark));
}
