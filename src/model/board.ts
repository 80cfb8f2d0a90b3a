import { BehaviorSubject, distinctUntilChanged, map, Subject, type Observable } from 'rxjs';
import { Cell, type Outcome } from './cell.ts';
import type { Size } from './grid.ts';
import { contentsOf, type Layout } from './minefield.ts';
import type { Effect } from './move.ts';
import { outcomeOf } from './outcome.ts';

/** The cells together: it lays their mines, writes each move into them, and tells win from loss. */
export class Board {
  readonly size: Size;
  /** In reading order. */
  readonly cells: readonly Cell[];

  readonly #laid = new Subject<readonly Cell[]>();
  readonly #settled = new Subject<void>();
  readonly #outcome = new BehaviorSubject<Outcome | null>(null);
  #layout: Layout | null = null;

  readonly won$ = this.#endsIn('won');
  readonly lost$ = this.#endsIn('lost');

  constructor(size: Size) {
    this.size = size;
    this.cells = Array.from({ length: size.columns * size.rows }, () => new Cell());

    outcomeOf(this.#laid, this.#settled).subscribe((outcome) => {
      if (!outcome) return;
      // The mines show first, so that whoever hears of the end finds the board complete.
      for (const cell of this.cells) cell.end(outcome);
      this.#outcome.next(outcome);
    });
  }

  /** Null until the mines are laid. */
  get layout(): Layout | null {
    return this.#layout;
  }

  cell(index: number): Cell {
    const cell = this.cells[index];
    if (!cell) throw new RangeError(`This board has no cell ${index}.`);
    return cell;
  }

  lay(layout: Layout): void {
    if (this.#layout) throw new Error('The mines are laid already.');
    this.#layout = [...layout];
    contentsOf(layout).forEach((content, index) => this.cell(index).lay(content));
    this.#laid.next(this.cells);
  }

  /** Writes all that a move changes, and only then lets the outcome through. */
  write(effect: Effect): void {
    if (effect.kind === 'open') for (const index of effect.cells) this.cell(index).click();
    if (effect.kind === 'mark') this.cell(effect.cell).setMark(effect.to);
    this.#settled.next();
  }

  #endsIn(outcome: Outcome): Observable<boolean> {
    return this.#outcome.pipe(
      map((current) => current === outcome),
      distinctUntilChanged(),
    );
  }
}
