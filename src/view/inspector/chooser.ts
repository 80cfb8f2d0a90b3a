import { filter, fromEvent, map, merge, type Observable, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { contains, indexOf, type Size } from '../../model/grid.ts';
import type { InspectorState } from '../../model/inspector/inspection.ts';
import { clicksOn, element } from '../dom.ts';
import { switchInput } from '../shared/elements.ts';
import { isUpright, pointOnScreen } from '../shared/upright.ts';

/** Chooses the cell whose subjects have lanes. Rows and columns are those on the screen. */
export class CellChooserView {
  readonly #row = numberField();
  readonly #column = numberField();
  readonly #point = element('button', { 'aria-pressed': 'false' }, 'Pick on board');
  readonly #follows = switchInput();

  #size: Size = { columns: 1, rows: 1 };
  #cell: number | null = null;
  #isUpright = false;

  readonly element = element(
    'div',
    { class: 'row chooser', role: 'group', 'aria-label': 'Chosen cell' },
    element('label', {}, 'Cell row', this.#row),
    element('label', {}, 'column', this.#column),
    this.#point,
    element('label', {}, this.#follows, 'Follow my moves'),
  );

  readonly cell$: Observable<number> = merge(
    fromEvent(this.#row, 'input'),
    fromEvent(this.#column, 'input'),
  ).pipe(
    map(() => ({ row: this.#row.valueAsNumber - 1, column: this.#column.valueAsNumber - 1 })),
    map(({ row, column }) => (this.#isUpright ? { row: column, column: row } : { row, column })),
    filter((point) => contains(this.#size, point) && Object.values(point).every(Number.isInteger)),
    map((point) => indexOf(this.#size, point)),
  );
  readonly point$ = clicksOn(this.#point);
  readonly follows$ = fromEvent(this.#follows, 'change').pipe(map(() => this.#follows.checked));

  /** A number that is not on the board is explained, and then gives way to the chosen cell's. */
  bind(): Subscription {
    return bindAll(
      ...[this.#row, this.#column].flatMap((field) => [
        fromEvent(field, 'input').subscribe(() => field.value && field.reportValidity()),
        fromEvent(field, 'blur').subscribe(() => this.#showCell()),
      ]),
    );
  }

  show(size: Size, { cell, follows, isPointing }: InspectorState): void {
    this.#follows.checked = follows;
    this.#point.ariaPressed = String(isPointing);
    if (cell === this.#cell && size === this.#size && isUpright() === this.#isUpright) return;
    [this.#size, this.#cell, this.#isUpright] = [size, cell, isUpright()];
    const last = pointOnScreen(size, size.rows * size.columns - 1);
    this.#row.max = String(last.row + 1);
    this.#column.max = String(last.column + 1);
    this.#showCell();
  }

  #showCell(): void {
    const { row, column } = pointOnScreen(this.#size, this.#cell ?? 0);
    this.#row.valueAsNumber = row + 1;
    this.#column.valueAsNumber = column + 1;
  }
}

function numberField(): HTMLInputElement {
  return element('input', { type: 'number', min: 1, inputmode: 'numeric' });
}
