import {
  filter,
  map,
  merge,
  mergeMap,
  ReplaySubject,
  withLatestFrom,
  type Observable,
  type Subscription,
} from 'rxjs';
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
import { entriesTable, rowsOf, type Day } from './entries.ts';
import './ranking.css';

const PERIOD_NAMES: Record<Period, string> = { all: 'All time', week: 'This week' };

const CLOSED = 'The replays open once you have played this board. ';
const UNPROVEN =
  'The board is public, so this ranking cannot prove that a time was a first attempt, unaided, or played on the day.';

export interface Query {
  readonly period: Period;
  readonly page: number;
}

export interface PageState extends Admission {
  readonly period: Period;
  readonly ranking: RankingPage;
  /** What the provider calls a player who is signed in. */
  readonly label: string | null;
  readonly canErase: boolean;
}

/** One board's ranking, a page at a time. Its buttons stay while its rows change, and so does the focus. */
export class RankingView {
  readonly #board: string;
  readonly #day?: Day;
  readonly #periods = PERIODS.map((value) => element('button', { value }, PERIOD_NAMES[value]));
  readonly #previous = element('button', {}, 'Previous');
  readonly #next = element('button', {}, 'Next');
  readonly #place = element('span', { class: 'muted', 'aria-live': 'polite' });
  readonly #rows = new ReplaySubject<readonly RankingEntry[]>(1);
  readonly #table = element('div');
  readonly #account = element('span', { class: 'muted' });
  readonly #signInOrOut = element('button');
  readonly #erase = element('button', { class: 'danger' }, 'Erase my entries…');

  readonly element = element(
    'div',
    { class: 'page ranking' },
    element(
      'div',
      { class: 'row pager' },
      element(
        'div',
        { class: 'segments', role: 'group', 'aria-label': 'Period' },
        ...this.#periods,
      ),
      this.#place,
      row(this.#previous, this.#next),
    ),
    this.#table,
    element('div', { class: 'row end' }, this.#account, this.#signInOrOut, this.#erase),
  );

  /** What the player wants to see next. */
  readonly query$: Observable<Partial<Query>> = merge(
    valuesOf(...this.#periods).pipe(map((period) => ({ period: period as Period, page: 1 }))),
    valuesOf(this.#previous, this.#next).pipe(map((page) => ({ page: Number(page) }))),
  );
  readonly watch$ = watchesIn(this.#table).pipe(
    withLatestFrom(this.#rows),
    mergeMap(([{ id, isRace }, rows]) =>
      rows.filter((entry) => String(entry.id) === id).map((entry) => ({ ...entry, isRace })),
    ),
  );
  readonly erase$ = clicksOn(this.#erase);
  readonly signIn$ = valuesOf(this.#signInOrOut).pipe(filter((value) => value === 'in'));
  readonly signOut$ = valuesOf(this.#signInOrOut).pipe(filter((value) => value === 'out'));

  /** The ranking of a `day` has no periods. */
  constructor(board: string, day?: Day) {
    this.#board = board;
    this.#day = day;
    if (!day) return;
    this.#periods[0]!.parentElement!.remove();
    this.element.classList.add('of-day');
    this.element.prepend(element('small', { class: 'muted' }, !day.isPlayed && CLOSED, UNPROVEN));
  }

  bind(state$: Observable<PageState>): Subscription {
    return state$.subscribe((state) => {
      this.#rows.next(rowsOf(state.ranking));
      this.#showEntries(state);
      this.#showAccount(state);
    });
  }

  #showEntries({ period, ranking }: PageState): void {
    const { page, pages, players, own } = ranking;
    for (const button of this.#periods) button.ariaPressed = String(button.value === period);
    const facts = [
      counted(players, 'player'),
      own[0] && `your rank is ${own[0].rank.toLocaleString('en')}`,
      pages > 1 && `page ${page} of ${pages}`,
    ];
    this.#place.textContent = facts.filter(Boolean).join(', ');
    // A button that is really disabled would drop the focus.
    Object.assign(this.#previous, { value: page - 1, ariaDisabled: String(page === 1) });
    Object.assign(this.#next, { value: page + 1, ariaDisabled: String(page >= pages) });
    this.#previous.hidden = this.#next.hidden = page === 1 && pages === 1;
    const day = this.#day;
    const label = `Ranking: ${this.#board}${day ? '' : `, ${PERIOD_NAMES[period]}`}`;
    const none = day
      ? 'Nobody has published a time for this day.'
      : 'No times yet. Turn on “Ranked” and win to be the first.';
    this.#table.replaceChildren(players > 0 ? entriesTable(label, ranking, day) : emptyNote(none));
  }

  #showAccount({ signIn, signedIn, label, canErase }: PageState): void {
    this.#account.textContent = signedIn ? `Signed in${label ? ` as ${label}` : ''}` : '';
    const value = signedIn ? 'out' : 'in';
    Object.assign(this.#signInOrOut, { value, textContent: `Sign ${value}`, hidden: !signIn });
    if (!canErase && document.activeElement === this.#erase) this.#periods[0]?.focus();
    this.#erase.hidden = !canErase;
  }
}

/** The `value` of each of these buttons that is pressed. */
function valuesOf(...buttons: HTMLButtonElement[]): Observable<string> {
  return merge(...buttons.map((button) => clicksOn(button).pipe(map(() => button)))).pipe(
    filter(({ ariaDisabled }) => ariaDisabled !== 'true'),
    map(({ value }) => value),
  );
}
