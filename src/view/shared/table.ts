import { filter, map, type Observable } from 'rxjs';
import { clicksOn, element, type Child } from '../dom.ts';
import { drawnIcon, icon } from './icons.ts';
import './table.css';

export interface Column<Row> {
  readonly title: string;
  /** `number` lines up on the right; `action` does too, and only a screen reader gets its title. */
  readonly kind?: 'number' | 'action';
  /** A column that matters less is left out on a phone, or only on a very narrow one. */
  readonly dropped?: 'on-phone' | 'on-narrow-phone';
  readonly cell: (row: Row, index: number) => Child;
}

/** A table that scrolls sideways, also by keyboard, where it does not fit. */
export function tableOf<Row>(
  label: string,
  columns: readonly Column<Row>[],
  rows: readonly Row[],
): HTMLElement {
  const head = columns.map(({ title, kind, dropped }) => {
    const text = element('span', { class: kind === 'action' && 'visually-hidden' }, title);
    return element('th', { scope: 'col', class: kind, 'data-dropped': dropped }, text);
  });
  const body = rows.map((row, index) => {
    const cells = columns.map(({ kind, dropped, cell }) =>
      element('td', { class: kind, 'data-dropped': dropped }, cell(row, index)),
    );
    return element('tr', {}, ...cells);
  });
  const table = element(
    'table',
    { 'aria-label': label },
    element('thead', {}, element('tr', {}, ...head)),
    element('tbody', {}, ...body),
  );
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

const FINISH_FLAG = 'M5 21V4h14v10H5M12 4v10M5 9h14';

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
