import { filter, map, merge, type Observable } from 'rxjs';
import {
  PERIODS,
  type Admission,
  type Period,
  type RankingEntry,
  type RankingPage,
} from '../../model/ranking/protocol.ts';
import { counted } from '../../model/shared/words.ts';
import { clicksOn, element } from '../dom.ts';
import { emptyNote, row } from '../shared/elements.ts';
import { watchesIn } from '../shared/table.ts';
import { entriesTable, rowsOf } from './entries.ts';
import './ranking.css';

const PERIOD_NAMES: Record<Period, string> = { all: 'All time', week: 'This week' };

export interface Query {
  readonly period: Period;
  readonly page: number;
}

/** One board's ranking, a page at a time. Its buttons stay while its rows change, and so does the focus. */
export class RankingView {
  readonly element = element('div', { class: 'page ranking' });
  /** The page that the player wants to see next. */
  readonly query$: Observable<Query>;

  readonly #board: string;
  readonly #periods = PERIODS.map((period) => ({
    period,
    button: element('button', {}, PERIOD_NAMES[period]),
  }));
  readonly #previous = element('button', {}, 'Previous');
  readonly #next = element('button', {}, 'Next');
  readonly #place = element('span', { class: 'muted', 'aria-live': 'polite' });
  readonly #table = element('div');
  readonly #account = element('span', { class: 'muted' });
  readonly #signInOrOut = element('button');
  readonly #delete = element('button', { class: 'danger' }, 'Erase my entries…');
  #query: Query = { period: 'all', page: 1 };
  #pages = 1;
  #rows: readonly RankingEntry[] = [];
  #isSignedIn = false;

  readonly watch$ = watchesIn(this.#table).pipe(
    map((id) => this.#rows.find((entry) => String(entry.id) === id)),
    filter((entry) => entry !== undefined),
  );
  readonly delete$ = clicksOn(this.#delete);
  readonly signIn$ = clicksOn(this.#signInOrOut).pipe(filter(() => !this.#isSignedIn));
  readonly signOut$ = clicksOn(this.#signInOrOut).pipe(filter(() => this.#isSignedIn));

  constructor(board: string) {
    this.#board = board;
    const attributes = { class: 'segments', role: 'group', 'aria-label': 'Period' };
    const periods = element('div', attributes, ...this.#periods.map(({ button }) => button));
    this.element.append(
      element('div', { class: 'row pager' }, periods, this.#place, row(this.#previous, this.#next)),
      this.#table,
      element('div', { class: 'row end' }, this.#account, this.#signInOrOut, this.#delete),
    );

    const turn = (button: HTMLElement, step: number): Observable<Query> =>
      clicksOn(button).pipe(map(() => ({ ...this.#query, page: this.#query.page + step })));
    this.query$ = merge(
      ...this.#periods.map(({ period, button }) =>
        clicksOn(button).pipe(map(() => ({ period, page: 1 }))),
      ),
      turn(this.#previous, -1),
      turn(this.#next, 1),
    ).pipe(filter(({ page }) => page >= 1 && page <= this.#pages));
  }

  get query(): Query {
    return this.#query;
  }

  /** `hasUnsent` says that the player has something to erase, even with no entry here. */
  show(query: Query, ranking: RankingPage, hasUnsent: boolean): void {
    const { page, pages, players, own } = ranking;
    this.#query = query;
    this.#pages = Math.max(page, pages);
    this.#rows = rowsOf(ranking);
    for (const { period, button } of this.#periods)
      button.ariaPressed = String(period === query.period);

    const facts = [
      counted(players, 'player'),
      own[0] && `your rank is ${own[0].rank.toLocaleString('en')}`,
      pages > 1 && `page ${page} of ${pages}`,
    ];
    this.#place.textContent = facts.filter(Boolean).join(', ');
    // A button that is really disabled would drop the focus.
    this.#previous.ariaDisabled = String(page === 1);
    this.#next.ariaDisabled = String(page >= pages);
    this.#previous.hidden = this.#next.hidden = this.#pages === 1;
    const empty = 'No times yet. Turn on “Ranked” and win to be the first.';
    this.#table.replaceChildren(
      players > 0
        ? entriesTable(`Ranking: ${this.#board}, ${PERIOD_NAMES[query.period]}`, ranking)
        : emptyNote(empty),
    );

    const hasNothing = own.length === 0 && !hasUnsent;
    if (hasNothing && document.activeElement === this.#delete) this.#periods[0]?.button.focus();
    this.#delete.hidden = hasNothing;
  }

  showAccount({ signIn, signedIn }: Admission, label: string | null): void {
    this.#isSignedIn = signedIn;
    this.#account.textContent = signedIn ? `Signed in${label ? ` as ${label}` : ''}` : '';
    this.#signInOrOut.textContent = signedIn ? 'Sign out' : 'Sign in';
    this.#signInOrOut.hidden = !signIn;
  }
}
