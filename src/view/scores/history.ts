import { distinctUntilChanged, map, merge, type Observable } from 'rxjs';
import { categoryOf, titleOf } from '../../model/records/category.ts';
import type { HistoryEntry } from '../../model/records/history-entry.ts';
import { switchesOf } from '../../model/shared/modes.ts';
import { counted } from '../../model/shared/words.ts';
import { formatTime } from '../banner.ts';
import { clicksOn, element } from '../dom.ts';
import { emptyNote } from '../shared/elements.ts';
import { formatDate } from '../shared/dates.ts';
import { formatSpeed } from '../shared/figures.ts';
import { tableOf, WATCH_COLUMN, type Column } from '../shared/table.ts';

export const GAMES_A_PAGE = 25;

const OUTCOMES = { won: 'Won', lost: 'Lost', abandoned: 'Abandoned' };

const COLUMNS: Column<HistoryEntry>[] = [
  { title: 'Board', cell: ({ record, daily }) => (daily ? 'Daily' : titleOf(categoryOf(record))) },
  { title: 'Result', cell: resultCell },
  { title: 'Time', kind: 'number', cell: ({ timeMs }) => formatTime(timeMs) },
  { title: 'Date', isFolded: true, cell: ({ endedAt }) => formatDate(endedAt) },
  { title: '3BV/s', kind: 'number', cell: formatSpeed },
  WATCH_COLUMN,
];

interface HistoryPage {
  /** The place in the history at which it starts. */
  readonly first: number;
  readonly total: number;
  readonly entries: readonly HistoryEntry[];
}

/** Every game, newest first, a page at a time. */
export class HistoryView {
  readonly #newer = element('button', {}, 'Newer');
  readonly #older = element('button', {}, 'Older');

  /** A page forwards or back. */
  readonly turn$ = merge(
    clicksOn(this.#newer).pipe(map(() => -1)),
    clicksOn(this.#older).pipe(map(() => 1)),
  );

  /** One element is kept for all pages, so that its buttons keep the focus. */
  render(page$: Observable<HistoryPage>): Observable<Node> {
    const place = element('span', { class: 'muted', 'aria-live': 'polite' });
    const pager = element('div', { class: 'row pager' }, place, this.#newer, this.#older);
    const rows = element('div');
    const root = element('div', { class: 'page' }, pager, rows);
    return page$.pipe(
      map(({ first, total, entries }) => {
        if (total === 0) return emptyNote('No games yet.');
        const last = Math.min(first + GAMES_A_PAGE, total);
        const isPaged = total > GAMES_A_PAGE;
        place.textContent = (isPaged ? `${first + 1} to ${last} of ` : '') + counted(total, 'game');
        this.#newer.hidden = this.#older.hidden = !isPaged;
        // A button that is really disabled would drop the focus.
        this.#newer.ariaDisabled = String(first === 0);
        this.#older.ariaDisabled = String(last === total);
        rows.replaceChildren(tableOf('History', COLUMNS, entries));
        return root;
      }),
      distinctUntilChanged(),
    );
  }
}

function resultCell({ outcome, record, daily }: HistoryEntry): HTMLElement {
  const isPractice = record.practice && daily !== 'attempt';
  const mark = isPractice ? 'practice' : switchesOf(record.mode).ranked && 'ranked';
  const result = element('span', { 'data-outcome': outcome }, OUTCOMES[outcome]);
  return element('span', {}, result, mark && ' ', mark && element('small', { class: 'tag' }, mark));
}
