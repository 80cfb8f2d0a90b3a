import { filter, map, merge } from 'rxjs';
import { categoryOf, titleOf } from '../../model/archive/category.ts';
import type { Entry } from '../../model/archive/entry.ts';
import { counted } from '../../model/text/words.ts';
import { formatTime } from '../banner.ts';
import { clicksOn, element } from '../dom.ts';
import { formatDate, formatSpeed } from './figures.ts';
import { tableOf, WATCH_COLUMN, watchesIn, type Column } from './table.ts';

const OUTCOMES = { won: 'Won', lost: 'Lost', abandoned: 'Abandoned' };

const COLUMNS: Column<Entry>[] = [
  { title: 'Board', cell: ({ record }) => titleOf(categoryOf(record)) },
  { title: 'Result', cell: resultCell },
  { title: 'Time', kind: 'number', cell: ({ timeMs }) => formatTime(timeMs) },
  { title: 'Date', cell: ({ endedAt }) => formatDate(endedAt) },
  { title: '3BV/s', kind: 'number', cell: formatSpeed },
  WATCH_COLUMN,
];

/** Every game, newest first, a page at a time. */
export class HistoryView {
  readonly element = element('div', { class: 'page' });
  readonly watch$ = watchesIn(this.element);

  readonly #newer = element('button', {}, 'Newer');
  readonly #older = element('button', {}, 'Older');
  readonly #place = element('span', { class: 'muted', 'aria-live': 'polite' });
  readonly #rows = element('div');
  readonly #total: number;
  readonly #pageSize: number;
  #first = 0;

  /** The place in the history at which the wanted page starts. */
  readonly turn$ = merge(
    clicksOn(this.#newer).pipe(map(() => this.#first - this.#pageSize)),
    clicksOn(this.#older).pipe(map(() => this.#first + this.#pageSize)),
  ).pipe(filter((first) => first >= 0 && first < this.#total));

  constructor(total: number, pageSize: number) {
    this.#total = total;
    this.#pageSize = pageSize;
    const buttons = total > pageSize ? [this.#newer, this.#older] : [];
    const pager = element('div', { class: 'row pager' }, this.#place, ...buttons);
    if (total > 0) this.element.append(pager, this.#rows);
    else this.element.append(element('p', { class: 'empty' }, 'No games yet.'));
  }

  show(first: number, entries: readonly Entry[]): void {
    this.#first = first;
    const last = Math.min(first + this.#pageSize, this.#total);
    const range = this.#total > this.#pageSize ? `${first + 1} to ${last} of ` : '';
    this.#place.textContent = range + counted(this.#total, 'game');
    // A button that is really disabled would drop the focus.
    this.#newer.ariaDisabled = String(first === 0);
    this.#older.ariaDisabled = String(last === this.#total);
    this.#rows.replaceChildren(tableOf('History', COLUMNS, entries));
  }
}

function resultCell({ outcome, record }: Entry): HTMLElement {
  const mark = record.practice ? 'practice' : record.mode === 'ranked' && 'ranked';
  return element(
    'span',
    {},
    element('span', { 'data-outcome': outcome }, OUTCOMES[outcome]),
    mark && ' ',
    mark && element('small', { class: 'tag' }, mark),
  );
}
