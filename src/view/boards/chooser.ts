import {
  defer,
  filter,
  fromEvent,
  ignoreElements,
  map,
  merge,
  takeUntil,
  tap,
  type Observable,
} from 'rxjs';
import { parseField } from '../../model/boards/link.ts';
import { readBoardText } from '../../model/formats/board-text.ts';
import type { GivenBoard } from '../../model/formats/mines.ts';
import { kindOfText } from '../../model/formats/text-kind.ts';
import { MAX_SIDE, type Field } from '../../model/minefield.ts';
import {
  describe,
  mainPresetOf,
  nameOf,
  PRESETS,
  type Choice,
} from '../../model/shared/presets.ts';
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
export type Chosen = Choice | GivenBoard | string;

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
    const sections = [presetsSection(), densitySection(), customSection(current), idSection()];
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

function densitySection(): Section {
  const select = (options: string[]): HTMLSelectElement =>
    element('select', {}, ...options.map((text) => element('option', {}, text)));
  const size = select(SIZES.map(({ columns, rows }) => `${columns} × ${rows}`));
  const density = select(DENSITIES.map((percent) => `${percent} %`));

  return formSection('Size and density', { Size: size, Density: density }, () => {
    const { columns, rows } = SIZES[size.selectedIndex]!;
    const mines = Math.floor((columns * rows * DENSITIES[density.selectedIndex]!) / 100);
    return { columns, rows, mines };
  });
}

function customSection(current: Field): Section {
  // Text boxes, because a number box would hide "abc" from the message that should quote it.
  const box = (value: number): HTMLInputElement =>
    element('input', { value, inputmode: 'numeric', autocomplete: 'off' });
  const [columns, rows, mines] = [box(current.columns), box(current.rows), box(current.mines)];

  const half = ({ value }: HTMLInputElement): number => Math.floor(Number(value) / 2);
  const suggestion$ = merge(fromEvent(columns, 'input'), fromEvent(rows, 'input')).pipe(
    takeUntil(fromEvent(mines, 'input')),
    tap(() => (mines.value = String(half(columns) * half(rows) || 0))),
    ignoreElements(),
  );

  const controls = { Columns: columns, Rows: rows, Mines: mines };
  const form = formSection(`Custom, up to ${MAX_SIDE} × ${MAX_SIDE}`, controls, () =>
    parseField({ columns: columns.value, rows: rows.value, mines: mines.value }),
  );
  return { ...form, submitted$: merge(suggestion$, form.submitted$) };
}

function idSection(): Section {
  // A one-line box would run a pasted grid's rows together.
  const box = element('textarea', {
    rows: 1,
    required: true,
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: 'false',
  });

  const enter$ = fromEvent<KeyboardEvent>(box, 'keydown').pipe(
    filter(({ key, shiftKey }) => key === 'Enter' && !shiftKey),
    tap((event) => {
      event.preventDefault();
      box.form?.requestSubmit();
    }),
    ignoreElements(),
  );
  const title = 'Shared, or from another program';
  const form = formSection(title, { 'Game ID or link': box }, () =>
    kindOfText(box.value) === 'position' ? box.value : readBoardText(box.value),
  );
  return { ...form, submitted$: merge(enter$, form.submitted$) };
}

function formSection(
  title: string,
  controls: Record<string, HTMLElement>,
  read: () => Chosen,
): Section {
  const labels = Object.entries(controls).map(([name, control]) =>
    element('label', {}, name, control),
  );
  const row = element('div', { class: 'row fields' }, ...labels, element('button', {}, 'Start'));
  const attributes = { class: 'stack', 'aria-label': title };
  const form = element('form', attributes, element('h3', {}, title), row);
  return { element: form, submitted$: submitsOf(form).pipe(map(() => read)) };
}
