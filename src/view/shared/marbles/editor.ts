import {
  distinctUntilChanged,
  EMPTY,
  skip,
  startWith,
  type Observable,
  filter,
  fromEvent,
  map,
  merge,
  Subject,
  switchMap,
  takeUntil,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../../model/binding.ts';
import type { Edit } from '../../../model/marbles/edit.ts';
import type { Line } from '../../../model/marbles/result.ts';
import { clicksOn, element } from '../../dom.ts';
import type { DiagramView } from './diagram.ts';
import { marbleInWords } from './wording.ts';

/** A marble of an input, by the key of its line. */
interface Chosen {
  readonly line: string;
  readonly index: number;
}

interface LineEdit {
  readonly line: string;
  readonly edit: Edit;
  /** The text that the edit applies to, if not the line's latest. */
  readonly text?: string;
}

type Frames = readonly (number | null)[];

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

  readonly #edits = new Subject<LineEdit>();
  readonly edit$ = this.#edits.asObservable();

  readonly #diagram: DiagramView;
  readonly #letters = element('select', { 'aria-label': 'Marble to add' });
  readonly #chosenLabel = element('span', { class: 'muted' });
  readonly #addButton = element('button', {}, 'Add');
  readonly #changes = (['Earlier', 'Later', 'Remove'] as const).map((change) =>
    element('button', {}, change),
  );
  #inputs: readonly Line[] = [];
  #frames: Frames = [];
  #chosen: Chosen | null = null;
  /** The last edit, until its result is drawn. The choice and the focus then follow the marble. */
  #awaited: { line: Line; edit: Edit; hadFocus: boolean } | null = null;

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

  show(lines: readonly Line[], frames: Frames): void {
    this.#inputs = lines.filter(({ role }) => role === 'input');
    this.#frames = frames;
    this.element.classList.toggle('no-inputs', this.#inputs.length === 0);
    if (!this.#letters.firstChild) this.#letters.append(...this.#inputs.map(optionsOf));
    const awaited = this.#awaited;
    const line = awaited && this.#input(awaited.line.key);
    if (!line || line.text === awaited.line.text) return this.#choose(this.#chosen);
    const { edit, hadFocus } = awaited;
    const index =
      edit.kind === 'remove'
        ? Math.max(0, edit.index - 1)
        : line.actual.findLastIndex(({ frame }) => frame === edit.frame);
    this.#awaited = null;
    this.#choose({ line: line.key, index });
    if (hadFocus) this.#diagram.focus(line.key, index);
  }

  #bindPointer(): Subscription {
    const diagram = this.#diagram;
    const frameAt = ({ clientX }: MouseEvent, frames: Frames): number => {
      const column = Math.max(0, diagram.columnAt(clientX));
      const known = frames.slice(0, column + 1).findLastIndex((frame) => frame !== null);
      return (frames[known] ?? 0) + Math.min(column, frames.length) - known;
    };
    const end$ = merge(fromEvent(window, 'pointerup'), fromEvent(window, 'pointercancel'));

    // Each place is tried on the line as it was picked up, so the marbles passed on the way stay put.
    const dragsFrom = (down: PointerEvent, { line, index }: Chosen): Observable<LineEdit> => {
      const [text, frames] = [this.#input(line)?.text ?? '', this.#frames];
      return fromEvent<PointerEvent>(window, 'pointermove').pipe(
        startWith(down),
        map((event) => frameAt(event, frames)),
        distinctUntilChanged(),
        skip(1),
        map((frame): LineEdit => ({ line, edit: { kind: 'move', index, frame }, text })),
        takeUntil(end$),
      );
    };
    let beganOnMarble = false;
    const dragging = fromEvent<PointerEvent>(diagram.element, 'pointerdown')
      .pipe(
        filter((down) => (beganOnMarble = down.button === 0 && this.#chooseAt(down))),
        switchMap((down) => (this.#chosen ? dragsFrom(down, this.#chosen) : EMPTY)),
      )
      .subscribe((drag) => this.#send(drag));

    const adding = clicksOn(diagram.element).subscribe((event) => {
      const spot = diagram.spotOf(event);
      if (spot?.marble === null && !beganOnMarble)
        this.#add(spot.lane, frameAt(event, this.#frames));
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

  #choose(chosen: Chosen | null): void {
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
    const to = frame + (change === 'Later' ? 1 : -1);
    this.#send({
      line,
      edit: change === 'Remove' ? { kind: 'remove', index } : { kind: 'move', index, frame: to },
    });
  }

  /** Adds the marble named in the list, or in another lane its first. The default frame is the next free one. */
  #add(line: string, frame?: number): void {
    const input = this.#input(line);
    if (!input) return;
    const [option] = this.#letters.selectedOptions;
    const letter =
      (option?.dataset.line === line ? option.value : Object.keys(input.letters)[0]) ?? 'a';
    const at = frame ?? (input.actual.at(-1)?.frame ?? -1) + 1;
    this.#send({ line, edit: { kind: 'add', letter, frame: at } });
  }

  #send(lineEdit: LineEdit): void {
    const line = this.#input(lineEdit.line);
    const hadFocus = this.#diagram.element.contains(document.activeElement);
    this.#awaited = line ? { line, edit: lineEdit.edit, hadFocus } : null;
    this.#edits.next(lineEdit);
  }

  #input(line: string): Line | undefined {
    return this.#inputs.find(({ key }) => key === line);
  }
}

function optionsOf(line: Line): HTMLElement {
  const options = Object.entries(line.letters).map(([letter, meaning]) => {
    const text = meaning === letter ? letter : `${letter}: ${meaning.slice(0, 40)}`;
    return element('option', { value: letter, 'data-line': line.key }, text);
  });
  return element('optgroup', { label: line.name }, ...options);
}
