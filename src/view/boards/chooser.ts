import {
  defer,
  filter,
  fromEvent,
  ignoreElements,
  map,
  merge,
  startWith,
  tap,
  withLatestFrom,
  type Observable,
} from 'rxjs';
import { parseField } from '../../model/boards/link.ts';
import { readBoardText } from '../../model/formats/board-text.ts';
import type { GivenBoard } from '../../model/formats/mines.ts';
import { kindOfText } from '../../model/formats/text-kind.ts';
import { MAX_SIDE, type Field } from '../../model/minefield.ts';
import type { Rival } from '../../model/shared/open-games.ts';
import {
  describe,
  mainPresetOf,
  nameOf,
  PRESETS,
  type Choice,
} from '../../model/shared/presets.ts';
import { rivalInText } from '../../model/shared/rival.ts';
import { clicksOn, element } from '../dom.ts';
import { Dialog } from '../shared/dialog.ts';
import { askUntilAccepted, submitsOf } from '../shared/form.ts';
import './chooser.css';

const SIZES = [
  { columns: 10, rows: 10 },
  { columns: 16, rows: 16 },
  { columns: 25, rows: 25 },
  { columns: 50, rows: 25 },
];
const DENSITIES = [10, 20, 25, 40];

/** Text is a position, which is analysed and not played. */
export type Chosen = Choice | (GivenBoard & Rival) | string;

interface Section {
  readonly element: HTMLElement;
  /** Each time that the player submits: reads the board, or throws what is wrong with it. */
  readonly submitted$: Observable<() => Chosen>;
}

/** Asks for a board until `open` takes one. A refusal leaves the dialog open, with what was typed. */
export function chooseBoard<T>(
  current: Field,
  open: (chosen: Chosen) => Observable<T>,
): Observable<T> {
  return defer(() => {
    const sections = [presetsSection(), formSection(current)];
    const submitted$ = merge(...sections.map(({ submitted$ }) => submitted$));
    const dialog = new Dialog('Boards', ...sections.map(({ element }) => element));
    return askUntilAccepted(dialog, submitted$, (read) => open(read()));
  });
}

function presetsSection(): Section {
  const choices = Object.values(PRESETS)
    .filter((preset) => !mainPresetOf(preset))
    .map((preset) => {
      const size = element('small', { class: 'muted' }, describe(preset));
      return { preset, button: element('button', {}, nameOf(preset), ' ', size) };
    });
  return {
    element: element('div', { class: 'presets' }, ...choices.map(({ button }) => button)),
    submitted$: merge(
      ...choices.map(({ preset, button }) => clicksOn(button).pipe(map(() => () => preset))),
    ),
  };
}

/** Size and density fill in the custom board. Start takes that or the text, whichever was edited last. */
function formSection(current: Field): Section {
  const select = (options: string[]): HTMLSelectElement =>
    element('select', {}, ...['Custom', ...options].map((text) => element('option', {}, text)));
  // Text boxes, because a number box would hide "abc" from the message that should quote it.
  const box = (value: number): HTMLInputElement =>
    element('input', { value, inputmode: 'numeric', autocomplete: 'off' });
  const size = select(SIZES.map(({ columns, rows }) => `${columns} × ${rows}`));
  const density = select(DENSITIES.map((percent) => `${percent} %`));
  const [columns, rows, mines] = [box(current.columns), box(current.rows), box(current.mines)];
  // A one-line box would run a pasted grid's rows together.
  const text = element('textarea', {
    rows: 1,
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: 'false',
  });
  const form = element(
    'form',
    { class: 'stack', 'aria-label': 'Your own board' },
    element('h3', {}, `Custom, up to ${MAX_SIDE} × ${MAX_SIDE}`),
    fieldsRow({ Size: size, Density: density }),
    fieldsRow({ Columns: columns, Rows: rows, Mines: mines }),
    element('h3', {}, 'Or shared, or from another program'),
    fieldsRow({ 'Game ID or link': text }),
    element('div', { class: 'row end' }, element('button', { class: 'primary' }, 'Start')),
  );

  const enter$ = fromEvent<KeyboardEvent>(form, 'keydown').pipe(
    filter(({ key, shiftKey }) => key === 'Enter' && !shiftKey),
  );
  const isTextLast$ = merge(
    fromEvent(form, 'input'),
    enter$.pipe(filter(({ target }) => !(target instanceof HTMLButtonElement))),
  ).pipe(
    map(({ target }) => target === text && text.value.trim() !== ''),
    startWith(false),
  );
  const readText = (): Chosen =>
    kindOfText(text.value) === 'position'
      ? text.value
      : { ...readBoardText(text.value), ...rivalInText(text.value) };
  const readField = (): Chosen =>
    parseField({ columns: columns.value, rows: rows.value, mines: mines.value });
  const enterInText$ = enter$.pipe(
    filter(({ target }) => target === text),
    tap((event) => {
      event.preventDefault();
      form.requestSubmit();
    }),
  );
  return {
    element: form,
    submitted$: merge(
      submitsOf(form).pipe(
        withLatestFrom(isTextLast$, (_, isText) => (isText ? readText : readField)),
      ),
      merge(enterInText$, keepInStep(size, density, [columns, rows, mines])).pipe(ignoreElements()),
    ),
  };
}

/** A choice fills the boxes, and typing makes it "Custom". Mines are suggested until they are typed. */
function keepInStep(
  size: HTMLSelectElement,
  density: HTMLSelectElement,
  [columns, rows, mines]: readonly [HTMLInputElement, HTMLInputElement, HTMLInputElement],
): Observable<unknown> {
  const inputOn = (...controls: HTMLElement[]): Observable<Event> => fromEvent(controls, 'input');
  const resized$ = merge(
    inputOn(columns, rows).pipe(tap(() => (size.selectedIndex = 0))),
    inputOn(size).pipe(
      map(() => SIZES[size.selectedIndex - 1]),
      filter(Boolean),
      tap((chosen) => ([columns.value, rows.value] = [`${chosen.columns}`, `${chosen.rows}`])),
    ),
  );
  const isTyped$ = inputOn(mines).pipe(
    tap(() => (density.selectedIndex = 0)),
    map(() => true),
    startWith(false),
  );
  return merge(resized$, inputOn(density)).pipe(
    withLatestFrom(isTyped$),
    tap(([, isTyped]) => {
      const [across, down] = [Number(columns.value) || 0, Number(rows.value) || 0];
      const percent = DENSITIES[density.selectedIndex - 1];
      if (percent) mines.value = String(Math.floor((across * down * percent) / 100));
      else if (!isTyped) mines.value = String(Math.floor(across / 2) * Math.floor(down / 2));
    }),
  );
}

function fieldsRow(controls: Record<string, HTMLElement>): HTMLElement {
  const labels = Object.entries(controls).map(([name, control]) =>
    element('label', {}, name, control),
  );
  return element('div', { class: 'row fields' }, ...labels);
}
