import { filter, map, type Observable } from 'rxjs';
import { Game, type Inputs } from '../game.ts';
import { neighboursOf } from '../grid.ts';
import type { Move, MoveRefusal } from '../move.ts';
import { effectOf, type Rules } from '../rules.ts';
import type { Puzzle } from '../solver/puzzles/puzzle.ts';

/** What a move would change, by the player's own choice: a spread is not chosen. */
export interface Try {
  readonly kind: 'reveal' | 'chord' | 'mark';
  readonly cells: readonly number[];
}

/** A real game that stands at a puzzle's position, and takes only the moves that are allowed. */
export class PuzzleGame {
  readonly game: Game;
  /** Each move that would change something, once it has been made or refused. */
  readonly try$: Observable<Try & { readonly isAllowed: boolean }>;

  #allows: (attempt: Try) => boolean = () => true;
  #latest: Try | null = null;
  #stoppedAt: number | null = null;
  readonly #inputs: Inputs;

  constructor(
    puzzle: Puzzle,
    inputs: Inputs,
    rules: Partial<Rules>,
    allows: (attempt: Try) => boolean,
  ) {
    this.#inputs = inputs;
    const now = (): number => this.#stoppedAt ?? inputs.now();
    const veto = (_: Game, move: Move): MoveRefusal | null => this.#veto(move);
    this.game = Game.fromLayout(puzzle.layout, { ...inputs, now, veto }, rules);
    setUp(this.game, puzzle);
    this.#allows = allows;
    this.try$ = this.game.turn$.pipe(
      map(
        ({ effect }) => this.#latest && { ...this.#latest, isAllowed: effect.kind !== 'refused' },
      ),
      filter((attempt) => attempt !== null),
    );
  }

  /** Stops the clock, and refuses every later move. */
  stop(): void {
    this.#stoppedAt ??= this.#inputs.now();
    this.#latest = null;
  }

  #veto(move: Move): MoveRefusal | null {
    if (this.#stoppedAt !== null) return 'ended';
    this.#latest = tryOf(move, this.game);
    return !this.#latest || this.#allows(this.#latest) ? null : 'ended';
  }
}

/** Marks are free. To open cells is right only if every one of them is provably safe. */
export function isSound({ safe }: Puzzle, { kind, cells }: Try): boolean {
  return kind === 'mark' || cells.every((cell) => safe.includes(cell));
}

function tryOf(move: Move, { board, field, rules }: Game): Try | null {
  if (!('cell' in move) || move.cell === null) return null;
  const effect = effectOf(move, board, rules);
  if (effect.kind === 'mark') return { kind: 'mark', cells: [move.cell] };
  if (effect.kind !== 'open') return null;
  if (effect.cells.includes(move.cell)) return { kind: 'reveal', cells: [move.cell] };
  const cells = neighboursOf(field, move.cell).filter((cell) => effect.cells.includes(cell));
  return { kind: 'chord', cells };
}

function setUp(game: Game, { position, flags }: Puzzle): void {
  const symbols = [...position.view.join('')];
  const cells = [...symbols.keys()];
  const flag = (cell: number): void => game.play({ kind: 'flag', cell });
  // In a lost game, a mark may have stopped a spread. A flag stops it here too, and is taken off.
  const stops = cells.filter(
    (cell) =>
      symbols[cell] === '#' && neighboursOf(game.field, cell).some((by) => symbols[by] === '0'),
  );
  stops.forEach(flag);
  for (const cell of cells) {
    if (symbols[cell] !== '#' && !game.board.cell(cell).clicked)
      game.play({ kind: 'reveal', cell });
  }
  [...stops, ...flags].forEach(flag);
}
