import {
  distinctUntilChanged,
  filter,
  fromEvent,
  map,
  merge,
  Subject,
  switchMap,
  takeUntil,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Edit } from '../../model/lessons/state.ts';
import type { LineResult } from '../../model/lessons/result.ts';
import { clicksOn, element } from '../dom.ts';
import type { DiagramView } from '../shared/marbles/diagram.ts';
import { marbleInWords, meaningOf } from './wording.ts';

type Change = 'Earlier' | 'Later' | 'Remove';
const KEYS: Readonly<Record<string, Change>> = {
  ArrowLeft: 'Earlier',
  ArrowRight: 'Later',
  Delete: 'Remove',
  Backspace: 'Remove',
};

/** Moves, adds and removes input marbles: by dragging, by key, or with buttons. */
export class EditorView {
  readonly element: HTMLElement;

  readonly #edits = new Subject<{ line: string; edit: Edit }>();
  readonly edit$ = this.#edits.asObservable();

  readonly #diagram: DiagramView;
  readonly #letters = element('select', { 'aria-label': 'Marble to add' });
  readonly #chosenLabel = element('span', { class: 'muted' });
  readonly #addButton = element('button', {}, 'Add');
  readonly #changes = (['Earlier', 'Later', 'Remove'] as const).map((change) =>
    element('button', {}, change),
  );
  #inputs: readonly LineResult[] = [];
  #frames: readonly number[] = [];
  #chosen: { line: string; index: number } | null = null;

  constructor(diagram: DiagramView) {
    this.#diagram = diagram;
    const parts = [this.#letters, this.#addButton, ...this.#changes, this.#chosenLabel];
    this.element = element('div', { class: 'row editor' }, ...parts);
  }

  bind(): Subscription {
    return bindAll(
      ...this.#changes.map((button) =>
        clicksOn(button).subscribe(() => this.#change(button.textContent as Change)),
      ),
      clicksOn(this.#addButton).subscribe(() =>
        this.#add(this.#letters.selectedOptions[0]?.dataset.line ?? ''),
      ),
      this.#bindPointer(),
      this.#bindKeys(),
    );
  }

  show(lines: readonly LineResult[], frames: readonly number[]): void {
    this.#inputs = lines.filter(({ expected }) => expected === null);
    this.#frames = frames;
    if (!this.#letters.firstChild) this.#letters.append(...this.#inputs.map(optionsOf));
    this.#choose(this.#chosen);
  }

  #bindPointer(): Subscription {
    const diagram = this.#diagram;
    const frameAt = ({ clientX }: MouseEvent): number => {
      const column = Math.max(0, diagram.columnAt(clientX));
      return this.#frames[column] ?? (this.#frames.at(-1) ?? 0) + 1;
    };
    const end$ = merge(fromEvent(window, 'pointerup'), fromEvent(window, 'pointercancel'));

    let beganOnMarble = false;
    const dragging = fromEvent<PointerEvent>(diagram.element, 'pointerdown')
      .pipe(
        filter((down) => (beganOnMarble = down.button === 0 && this.#chooseAt(down))),
        switchMap(() =>
          fromEvent<PointerEvent>(window, 'pointermove').pipe(
            map(frameAt),
            distinctUntilChanged(),
            takeUntil(end$),
          ),
        ),
      )
      .subscribe((frame) => this.#moveTo(frame));

    const adding = clicksOn(diagram.element).subscribe((event) => {
      const spot = diagram.spotOf(event);
      if (spot?.marble === null && !beganOnMarble) this.#add(spot.lane, frameAt(event));
    });
    return bindAll(dragging, adding);
  }

  #bindKeys(): Subscription {
    const { element: diagram } = this.#diagram;
    return bindAll(
      fromEvent(diagram, 'focusin').subscribe((event) => this.#chooseAt(event)),
      // Captured, so that an arrow on a marble moves the marble and not the cursor.
      fromEvent<KeyboardEvent>(diagram, 'keydown', { capture: true }).subscribe((event) => {
        const change = KEYS[event.key];
        if (!change || event.altKey || event.metaKey || !this.#chooseAt(event)) return;
        event.preventDefault();
        this.#change(change);
      }),
    );
  }

  /** Chooses the input marble that an event happened on, and says whether there was one. */
  #chooseAt(event: Event): boolean {
    const spot = this.#diagram.spotOf(event);
    if (!spot || spot.marble === null || !this.#input(spot.lane)) return false;
    this.#choose({ line: spot.lane, index: spot.marble });
    return true;
  }

  #choose(chosen: { line: string; index: number } | null): void {
    const line = chosen && this.#input(chosen.line);
    const marble = chosen && line?.actual[chosen.index];
    this.#chosen = marble ? chosen : null;
    for (const button of this.#changes) button.ariaDisabled = String(!marble);
    this.#chosenLabel.textContent =
      line && marble
        ? marbleInWords(line, marble)
        : 'Drag an input marble, or click its lane to add one.';
  }

  #change(change: Change): void {
    if (!this.#chosen) return;
    const { line, index } = this.#chosen;
    const frame = this.#input(line)?.actual[index]?.frame ?? 0;
    if (change !== 'Remove') return this.#moveTo(frame + (change === 'Later' ? 1 : -1));
    this.#send(line, { kind: 'remove', index }, () => Math.max(0, index - 1));
  }

  #moveTo(frame: number): void {
    if (!this.#chosen) return;
    const { line, index } = this.#chosen;
    if (this.#input(line)?.actual[index]?.frame === frame) return;
    this.#send(line, { kind: 'move', index, frame }, () => this.#indexAt(line, frame) ?? index);
  }

  /** Adds the marble named in the list, or in another lane its first. The default frame is the next free one. */
  #add(line: string, frame?: number): void {
    const input = this.#input(line);
    if (!input) return;
    const [option] = this.#letters.selectedOptions;
    const letter =
      (option?.dataset.line === line ? option.value : Object.keys(input.letters)[0]) ?? '';
    const at = frame ?? (input.actual.at(-1)?.frame ?? -1) + 1;
    this.#send(line, { kind: 'add', letter, frame: at }, () => this.#indexAt(line, at) ?? 0);
  }

  /** The diagram is drawn again before `next` returns. The choice and the focus then follow the marble. */
  #send(line: string, edit: Edit, indexAfter: () => number): void {
    const hadFocus = this.#diagram.element.contains(document.activeElement);
    this.#edits.next({ line, edit });
    const index = indexAfter();
    this.#choose({ line, index });
    if (hadFocus) this.#diagram.focus(line, index);
  }

  #indexAt(line: string, frame: number): number | null {
    const index = this.#input(line)?.actual.findLastIndex((marble) => marble.frame === frame) ?? -1;
    return index === -1 ? null : index;
  }

  #input(line: string): LineResult | undefined {
    return this.#inputs.find(({ name }) => name === line);
  }
}

function optionsOf(line: LineResult): HTMLElement {
  const options = Object.keys(line.letters).map((letter) => {
    const text = `${letter}: ${meaningOf(line, letter)}`;
    return element('option', { value: letter, 'data-line': line.name }, text);
  });
  return element('optgroup', { label: line.name }, ...options);
}
