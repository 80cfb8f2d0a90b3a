import { filter, fromEvent, map, merge, tap, type Observable, type Subscription } from 'rxjs';
import { bindAll, bindLatest } from '../../../model/binding.ts';
import { inRows } from '../../../model/grid.ts';
import type { Move } from '../../../model/move.ts';
import { categoryOf, titleOf } from '../../../model/records/category.ts';
import type { HistoryEntry } from '../../../model/records/history-entry.ts';
import type { Scene } from '../../../model/scene.ts';
import { CellView } from '../../cell.ts';
import { clicksOn, element } from '../../dom.ts';
import { row, switchInput } from '../../shared/elements.ts';
import { formatDate } from '../../shared/dates.ts';

interface Streams {
  readonly isUsed$: Observable<boolean>;
  /** Null while the game is one from the history. */
  readonly scene$: Observable<Scene | null>;
  readonly history$: Observable<readonly HistoryEntry[]>;
}

/** The game that a playground imports: a small board to play on, or one from the history. */
export class FeedView {
  readonly #chooser = element('select', { 'aria-label': 'Game' });
  readonly #again = element('button', {}, 'New board');
  readonly #flags = switchInput();
  readonly #grid = element('div', { class: 'cells', role: 'grid', 'aria-label': 'Small board' });
  readonly #tools = row(this.#again, element('label', {}, this.#flags, ' Flags'));

  readonly element = element(
    'section',
    { class: 'stack feed', hidden: true },
    row(element('code', {}, 'game'), this.#chooser),
    this.#grid,
    this.#tools,
  );
  readonly newBoard$ = clicksOn(this.#again);
  /** The id of a game in the history, or nothing for the small board. */
  readonly chosen$ = fromEvent(this.#chooser, 'change').pipe(map(() => this.#chooser.value));
  readonly move$: Observable<Move> = merge(
    fromEvent<MouseEvent>(this.#grid, 'click'),
    fromEvent<MouseEvent>(this.#grid, 'contextmenu'),
    fromEvent<KeyboardEvent>(this.#grid, 'keydown').pipe(
      filter(({ key }) => /^(Enter| )$/.test(key)),
    ),
  ).pipe(
    tap((event) => event.preventDefault()),
    filter(({ target }) => this.#cellAt(target) >= 0),
    map(({ type, target }) => {
      const kind = type === 'contextmenu' || this.#flags.checked ? 'mark' : 'reveal';
      return { kind, cell: this.#cellAt(target) };
    }),
  );

  bind({ isUsed$, scene$, history$ }: Streams): Subscription {
    const board = element('option', { value: '' }, 'The board here');
    this.#chooser.replaceChildren(board);
    return bindAll(
      isUsed$.subscribe((isUsed) => (this.element.hidden = !isUsed)),
      history$.subscribe((entries) =>
        this.#chooser.replaceChildren(board, ...entries.map(optionOf)),
      ),
      scene$.pipe(bindLatest((scene) => this.#bindBoard(scene))).subscribe(),
    );
  }

  #bindBoard(scene: Scene | null): Subscription | undefined {
    this.#grid.hidden = this.#tools.hidden = !scene;
    if (!scene) return;
    const { columns } = scene.field;
    const views = scene.cells.map(() => new CellView());
    const cells = views.map(({ element }) => element);
    const steps: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -columns,
      ArrowDown: columns,
    };
    cells[0]!.tabIndex = 0;
    this.#grid.replaceChildren(
      ...inRows(cells, columns).map((cells) => element('div', { role: 'row' }, ...cells)),
    );
    return bindAll(
      ...scene.cells.map(({ face$ }, index) => views[index]!.bind(face$)),
      fromEvent<KeyboardEvent>(this.#grid, 'keydown')
        .pipe(filter(({ key }) => key in steps))
        .subscribe((event) => {
          event.preventDefault();
          cells[this.#cellAt(event.target) + steps[event.key]!]?.focus();
        }),
    );
  }

  #cellAt(target: EventTarget | null): number {
    return [...this.#grid.querySelectorAll('.cell')].indexOf(target as Element);
  }
}

function optionOf({ id, record, outcome, endedAt }: HistoryEntry): HTMLElement {
  const words = `${titleOf(categoryOf(record))}, ${outcome}, ${formatDate(endedAt)}`;
  return element('option', { value: id }, words);
}
