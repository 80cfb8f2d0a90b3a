import { filter, map, type Observable } from 'rxjs';
import { clicksOn, element, type Child } from '../dom.ts';
import { drawnIcon, icon } from './icons.ts';
import './table.css';

export interface Column<Row> {
  readonly title: string;
  /** `number` lines up on the right; `action` does too, and only a screen reader gets its title. */
  readonly kind?: 'number' | 'action';
  /** On a phone it goes under the column before it, so that the table fits with nothing left out. */
  readonly isFolded?: boolean;
  readonly cell: (row: Row, index: number) => Child;
}

/** A table that scrolls sideways, also by keyboard, where it does not fit. */
export function tableOf<Row>(
  label: string,
  columns: readonly Column<Row>[],
  rows: readonly Row[],
): HTMLElement {
  const head = columns.map(({ title, kind, isFolded }) => {
    const text = element('span', { class: kind === 'action' && 'visually-hidden' }, title);
    return element('th', { scope: 'col', class: kind, 'data-folded': isFolded }, text);
  });
  const body = rows.map((row, index) => {
    const cells = columns.map(({ kind, isFolded, cell }) =>
      element('td', { class: kind, 'data-folded': isFolded }, cell(row, index)),
    );
    return element('tr', {}, ...cells);
  });
  const table = element(
    'table',
    { 'aria-label': label },
    element('thead', {}, element('tr', {}, ...head)),
    element('tbody', {}, ...body),
  );
  table.style.setProperty('--unfolded', `${columns.filter(({ isFolded }) => !isFolded).length}`);
  return element('div', { class: 'table', role: 'group', 'aria-label': label, tabindex: 0 }, table);
}

/** A name, kept from turning its neighbours round if it runs from right to left. */
export function nameCell(name: string): Child {
  return name ? element('bdi', {}, name) : element('span', { class: 'muted' }, 'No name');
}

export const WATCH_COLUMN: Column<{ readonly id: string }> = {
  title: 'Replay',
  kind: 'action',
  cell: ({ id }) => {
    const attributes = { class: 'quiet', 'aria-label': 'Watch', title: 'Watch', 'data-game': id };
    return element('button', attributes, icon('play'));
  },
};

const FINISH_FLAG =
  'M5 21V4h15v10H5M6 5h3v3H6zM7.5 5v3M16 5h3v3h-3zM17.5 5v3M11 10h3v3h-3zM12.5 10v3';

/** For a table of wins. */
export const RACE_COLUMN: Column<{ readonly id: string | number }> = {
  title: 'Race',
  kind: 'action',
  cell: ({ id }) => {
    const attributes = {
      class: 'quiet',
      'aria-label': 'Race it',
      title: 'Race it',
      'data-game': id,
    };
    return element('button', { ...attributes, value: 'race' }, drawnIcon(FINISH_FLAG));
  },
};

/** Each game whose "Watch" or "Race it" is pressed, anywhere in `container`. */
export function watchesIn(container: HTMLElement): Observable<{ id: string; isRace: boolean }> {
  return clicksOn(container).pipe(
    map(({ target }) => (target as Element).closest<HTMLButtonElement>('[data-game]')),
    filter((button) => button !== null),
    map(({ dataset, value }) => ({ id: dataset.game!, isRace: value === 'race' })),
  );
}
