import {
  combineLatest,
  distinctUntilChanged,
  filter,
  fromEvent,
  map,
  merge,
  startWith,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { InspectorEvent, InspectorState } from '../../model/inspector/inspection.ts';
import { clicksOn, element } from '../dom.ts';
import { switchInput } from '../shared/elements.ts';
import { isUpright } from '../shared/page.ts';
import { pointOnScreen } from '../shared/upright.ts';

/** Chooses the cell whose subjects have lanes. Rows and columns are those on the screen. */
export class CellChooserView {
  readonly #row = numberField();
  readonly #column = numberField();
  readonly #point = element('button', { 'aria-pressed': 'false' }, 'Pick on board');
  readonly #follows = switchInput();

  readonly element = element(
    'div',
    { class: 'row chooser', role: 'group', 'aria-label': 'Chosen cell' },
    element('label', {}, 'Cell row', this.#row),
    element('label', {}, 'column', this.#column),
    this.#point,
    element('label', {}, this.#follows, 'Follow my moves'),
  );

  readonly event$: Observable<InspectorEvent> = merge(
    fromEvent([this.#row, this.#column], 'input').pipe(
      map(() => ({ row: this.#row.valueAsNumber - 1, column: this.#column.valueAsNumber - 1 })),
      filter((point) => Object.values(point).every(Number.isInteger)),
      map(({ row, column }) => (isUpright() ? { row: column, column: row } : { row, column })),
      map((point) => ({ kind: 'choose', point }) as const),
    ),
    clicksOn(this.#point).pipe(map(() => ({ kind: 'toggle-pointing' }) as const)),
    fromEvent(
      this.#follows,
      'change',
      () => ({ kind: 'follow', isOn: this.#follows.checked }) as const,
    ),
  );

  /** A number that is not on the board is explained, and then gives way to the chosen cell's. */
  bind(state$: Observable<InspectorState>): Subscription {
    const fields = [this.#row, this.#column];
    const points$ = state$.pipe(
      map(({ game: { field, cells }, cell }) => ({
        chosen: pointOnScreen(field, cell),
        last: pointOnScreen(field, cells.length - 1),
      })),
      distinctUntilChanged((a, b) => JSON.stringify(a) === JSON.stringify(b)),
    );
    return bindAll(
      ...fields.map((field) =>
        fromEvent(field, 'input').subscribe(() => field.value && field.reportValidity()),
      ),
      combineLatest([points$, fromEvent(fields, 'blur').pipe(startWith(null))]).subscribe(
        ([{ chosen, last }]) => {
          Object.assign(this.#row, { max: last.row + 1, valueAsNumber: chosen.row + 1 });
          Object.assign(this.#column, { max: last.column + 1, valueAsNumber: chosen.column + 1 });
        },
      ),
      state$.subscribe(({ follows, isPointing }) => {
        this.#follows.checked = follows;
        this.#point.ariaPressed = String(isPointing);
      }),
    );
  }
}

function numberField(): HTMLInputElement {
  return element('input', { type: 'number', min: 1, inputmode: 'numeric' });
}
