import { inRows, neighboursOf, type Size } from '../grid.ts';
import { anatomyOf } from '../records/measures.ts';
import { nearestFirst } from '../solver/nearest.ts';
import type { Position } from '../solver/position.ts';
import type { Turn } from '../turn.ts';
import type { LaidRecord } from '../formats/replay.ts';

/** Each covered cell's chance of a mine, row by row, or null if that is too hard to work out. */
export type AskSolver = (position: Position) => Promise<(number | null)[][] | null>;

/** A guess is forced if no cell at all could be proved safe. Otherwise `safe` is the nearest. */
type Risk =
  | { readonly kind: 'forced-guess' | 'provable-mine'; readonly chance: number }
  | { readonly kind: 'avoidable-guess'; readonly chance: number; readonly safe: number }
  | { readonly kind: 'wrong-flag' | 'too-complex' };

/** A move that is worth a second look. */
export type Finding = Risk & {
  /** The move's index, and so the number of moves before it. */
  readonly move: number;
  readonly at: number;
  readonly cell: number;
  readonly isFatal: boolean;
};

interface ReviewStep {
  readonly movesDone: number;
  readonly finding: Finding | null;
}

/**
 * Judges each move by what the player could see before it. Only a wrong flag is judged by the
 * layout. It reports after each finding and each call to the solver, and can be stopped there.
 */
export async function* review(
  { layout, mines }: LaidRecord,
  turns: readonly Turn[],
  askSolver: AskSolver,
): AsyncGenerator<ReviewStep> {
  const { size, numbers } = anatomyOf(layout);
  const view = numbers.map(() => '#');
  // A safe cell stays safe, so most moves need no call to the solver.
  const provedSafe = new Set<number>();
  let hasStarted = false;

  for (const [move, turn] of turns.entries()) {
    const { effect } = turn;
    const place = { move, at: turn.move.at, isFatal: turn.status === 'lost' };
    if (effect.kind === 'mark' && effect.to === 'flag' && numbers[effect.cell] !== -1) {
      yield { movesDone: move + 1, finding: { ...place, kind: 'wrong-flag', cell: effect.cell } };
    }
    if (effect.kind !== 'open') continue;

    // A fatal move is judged by the mines that it hit, as the verdict on a loss judges it.
    const chosen = chosenIn(turn, effect.cells, size).filter((cell) =>
      place.isFatal ? numbers[cell] === -1 : !provedSafe.has(cell),
    );
    // Nearly every game protects its first click.
    if (chosen.length > 0 && (hasStarted || place.isFatal)) {
      const rows = inRows(view, size.columns).map((row) => row.join(''));
      const chances = (await askSolver({ mines, view: rows }))?.flat();
      chances?.forEach((chance, cell) => chance === 0 && provedSafe.add(cell));
      const risk = riskOf(chosen, chances, size);
      yield { movesDone: move + 1, finding: risk && { ...place, ...risk } };
    }
    for (const cell of effect.cells) view[cell] = String(numbers[cell]);
    hasStarted = true;
  }
}

/** The cells that a move opened itself, as against those that the spread then opened. */
function chosenIn({ move }: Turn, opened: readonly number[], size: Size): number[] {
  if (!('cell' in move) || move.cell === null) return [];
  if (opened.includes(move.cell)) return [move.cell];
  return neighboursOf(size, move.cell).filter((cell) => opened.includes(cell));
}

/** A chord is judged by the riskiest of its cells. */
function riskOf(
  chosen: readonly number[],
  chances: readonly (number | null)[] | undefined,
  size: Size,
): (Risk & { cell: number }) | null {
  const chanceAt = (cell: number): number => chances?.[cell] ?? 0;
  const cell = chosen.reduce((worst, other) => (chanceAt(other) > chanceAt(worst) ? other : worst));
  if (!chances) return { kind: 'too-complex', cell };
  const chance = chanceAt(cell);
  if (chance === 0) return null;
  if (chance === 1) return { kind: 'provable-mine', cell, chance };
  const safeCells = chances.flatMap((other, index) => (other === 0 ? [index] : []));
  const [safe] = nearestFirst(size, cell, safeCells);
  if (safe === undefined) return { kind: 'forced-guess', cell, chance };
  return { kind: 'avoidable-guess', cell, chance, safe };
}
