import {
  distinctUntilChanged,
  EMPTY,
  filter,
  fromEvent,
  map,
  merge,
  mergeMap,
  skip,
  startWith,
  switchMap,
  take,
  takeUntil,
  type Observable,
  type Subscription,
} from 'rxjs';
import type { Line } from '../../../model/marbles/result.ts';
import type { Spot, WorkbenchEvent, WorkbenchState } from '../../../model/marbles/workbench.ts';
import { clicksOn, element } from '../../dom.ts';
import type { DiagramView } from './diagram.ts';
import { marbleInWords } from './wording.ts';

const BUTTONS = { earlier: 'Earlier', later: 'Later', remove: 'Remove' };
type Change = keyof typeof BUTTONS;
const KEYS: Readonly<Record<string, Change>> = {
  ArrowLeft: 'earlier',
  ArrowRight: 'later',
  Delete: 'remove',
  Backspace: 'remove',
};
const HOW_TO_EDIT = 'Drag an input marble, or click its lane to add one.';

/** Moves, adds and removes input marbles: by dragging, by key, or with buttons. */
export class EditorView {
  readonly element: HTMLElement;
  readonly event$: Observable<WorkbenchEvent>;

  readonly #diagram: DiagramView;
  readonly #letters = element('select', { 'aria-label': 'Marble to add' });
  readonly #chosen = element('span', { class: 'muted' });
  readonly #changes = Object.entries(BUTTONS).map(([value, label]) =>
    element('button', { value }, label),
  );

  constructor(diagram: DiagramView) {
    this.#diagram = diagram;
    const add = element('button', {}, 'Add');
    const parts = [this.#letters, add, ...this.#changes, this.#chosen];
    this.element = element('div', { class: 'row editor' }, ...parts);
    this.event$ = merge(
      ...this.#changes.map((button) =>
        clicksOn(button).pipe(map(() => ({ kind: button.value as Change }))),
      ),
      clicksOn(add).pipe(
        mergeMap(() => this.#adding(this.#letters.selectedOptions[0]?.dataset.line)),
      ),
      fromEvent<PointerEvent>(diagram.element, 'pointerdown').pipe(
        switchMap((down) => this.#eventsAfter(down)),
      ),
      fromEvent(diagram.element, 'focusin').pipe(
        map((event) => this.#marbleAt(event)),
        filter((spot) => spot !== null),
        map((spot) => ({ kind: 'choose', ...spot }) as const),
      ),
      // Captured, so that an arrow on a marble moves the marble and not the cursor.
      fromEvent<KeyboardEvent>(diagram.element, 'keydown', { capture: true }).pipe(
        mergeMap((event): WorkbenchEvent[] => {
          const [kind, spot] = [KEYS[event.key], this.#marbleAt(event)];
          if (!kind || !spot || event.altKey || event.metaKey) return [];
          event.preventDefault();
          return [{ kind: 'choose', ...spot }, { kind }];
        }),
      ),
    );
  }

  bind(state$: Observable<WorkbenchState>): Subscription {
    return state$.subscribe(({ run: { result }, chosen }) => {
      const inputs = result.lines.filter(({ role }) => role === 'input');
      const line = inputs.find(({ key }) => key === chosen?.line);
      const marble = chosen && line?.actual[chosen.index];
      this.element.classList.toggle('no-inputs', inputs.length === 0);
      if (!this.#letters.firstChild) this.#letters.append(...inputs.map(optionsOf));
      for (const button of this.#changes) button.ariaDisabled = String(!marble);
      this.#chosen.textContent = line && marble ? marbleInWords(line, marble) : HOW_TO_EDIT;
    });
  }

  /** A press on an input's marble begins a drag. One on its lane adds a marble, if it is a click. */
  #eventsAfter(down: PointerEvent): Observable<WorkbenchEvent> {
    const diagram = this.#diagram;
    const [spot, marble] = [diagram.spotOf(down), this.#marbleAt(down)];
    if (spot?.kind !== 'input' || down.button !== 0) return EMPTY;
    if (!marble) {
      return clicksOn(diagram.element).pipe(
        take(1),
        mergeMap(({ clientX }) => this.#adding(spot.lane, diagram.columnAt(clientX))),
      );
    }
    return fromEvent<PointerEvent>(window, 'pointermove').pipe(
      startWith(down),
      map(({ clientX }) => diagram.columnAt(clientX)),
      distinctUntilChanged(),
      skip(1),
      map((column): WorkbenchEvent => ({ kind: 'drag', column })),
      takeUntil(merge(fromEvent(window, 'pointerup'), fromEvent(window, 'pointercancel'))),
      startWith<WorkbenchEvent>({ kind: 'grab', ...marble }),
    );
  }

  /** The input marble that an event happened on. */
  #marbleAt(event: Event): Spot | null {
    const spot = this.#diagram.spotOf(event);
    return spot?.kind === 'input' && spot.marble !== null
      ? { line: spot.lane, index: spot.marble }
      : null;
  }

  /** Adds the marble that is named in the list, if it is one of this line. */
  #adding(line: string | undefined, column?: number): WorkbenchEvent[] {
    const [option] = this.#letters.selectedOptions;
    const letter = option?.dataset.line === line ? option?.value : undefined;
    return line === undefined ? [] : [{ kind: 'add', line, letter, column }];
  }
}

function optionsOf(line: Line): HTMLElement {
  const options = Object.entries(line.letters).map(([letter, meaning]) => {
    const text = meaning === letter ? letter : `${letter}: ${meaning.slice(0, 40)}`;
    return element('option', { value: letter, 'data-line': line.key }, text);
  });
  return element('optgroup', { label: line.name }, ...options);
}
