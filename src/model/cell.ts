import { BehaviorSubject, combineLatest, map, type Observable } from 'rxjs';

export type Mark = 'none' | 'flag' | 'question';

/** A mine, or how many mines touch the cell. */
export type Content = 'mine' | number;

export type Outcome = 'won' | 'lost';

/** All that a player may see of a cell. A number is an open cell. */
export type Face =
  | number
  | 'covered'
  | 'flag'
  | 'question'
  | 'mine-found'
  | 'mine-missed'
  | 'mine-hit'
  | 'wrong-flag'
  | 'wrong-question';

/** One cell: four subjects, and the face that follows from them. It knows no other cell. */
export class Cell {
  readonly #clicked = new BehaviorSubject(false);
  readonly #mark = new BehaviorSubject<Mark>('none');
  readonly #content = new BehaviorSubject<Content>(0);
  readonly #outcome = new BehaviorSubject<Outcome | null>(null);

  // Typed as plain observables, so that every write goes through a method below.

  /** Whether the cell is open. A flood "clicks" every cell that it reaches. */
  readonly clicked$: Observable<boolean> = this.#clicked;
  readonly mark$: Observable<Mark> = this.#mark;
  readonly content$: Observable<Content> = this.#content;
  readonly outcome$: Observable<Outcome | null> = this.#outcome;

  /**
   * What the view binds to. It does not follow `content$`: that is laid while the cell is still
   * covered, and no view may hear of it. Here a cell is flagged (f), unmarked (n) and clicked.
   *
   *     mark$      n---f-n--
   *     clicked$   f-------t
   *     face$      c---f-c-3
   */
  get face$(): Observable<Face> {
    return combineLatest([this.clicked$, this.mark$, this.outcome$]).pipe(
      map(([clicked, mark, outcome]) => faceOf(this.content, clicked, mark, outcome)),
    );
  }

  get face(): Face {
    return faceOf(this.content, this.clicked, this.mark, this.#outcome.value);
  }

  get clicked(): boolean {
    return this.#clicked.value;
  }

  get mark(): Mark {
    return this.#mark.value;
  }

  get content(): Content {
    return this.#content.value;
  }

  /** For the board alone: it bypasses the game's record. */
  lay(content: Content): void {
    this.#content.next(content);
  }

  /** For the board alone: it bypasses the game's record. To open a cell, play a `reveal`. */
  click(): void {
    this.#clicked.next(true);
  }

  /** For the board alone: it bypasses the game's record. To mark a cell, play a `mark`. */
  setMark(mark: Mark): void {
    this.#mark.next(mark);
  }

  /**
   * For the board alone: it bypasses the game's record. Shows a mine or a wrong mark, and leaves
   * `clicked` as it is, or a win would turn into a loss.
   */
  end(outcome: Outcome): void {
    const hasMoreToShow = !this.clicked && (this.content === 'mine' || this.mark !== 'none');
    if (hasMoreToShow) this.#outcome.next(outcome);
  }
}

function faceOf(content: Content, clicked: boolean, mark: Mark, outcome: Outcome | null): Face {
  if (clicked) return content === 'mine' ? 'mine-hit' : content;
  if (outcome && content === 'mine') {
    return outcome === 'won' || mark === 'flag' ? 'mine-found' : 'mine-missed';
  }
  if (mark === 'none') return 'covered';
  return outcome ? `wrong-${mark}` : mark;
}
