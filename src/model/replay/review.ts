import { inRows, neighboursOf, pointOf, type Point, type Size } from '../grid.ts';
import { anatomyOf } from '../records/measures.ts';
import type { Position } from '../solver/position.ts';
import type { Turn } from '../turn.ts';
import type { LaidRecord } from '../formats/replay.ts';

/** Each answer is null if it is too hard to work out. */
export interface ReviewSolver {
  /** Each covered cell's chance of a mine, row by row. */
  mineProbabilities(position: Position): Promise<(number | null)[][] | null>;
  /** The chance of a mine in any of these cells. */
  chanceOfLoss(position: Position, opened: Point[]): Promise<number | null>;
}

/** A guess is forced if no cell at all could be proved safe. `chance` is that of the whole move. */
type Risk =
  | {
      readonly kind: 'forced-guess' | 'avoidable-guess' | 'provable-mine';
      readonly chance: number;
      /** The cells of the move that could not be proved safe. A chord can have several. */
      readonly risked: Point[];
    }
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
  solver: ReviewSolver,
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

    const chosen = chosenIn(turn, effect.cells, size).filter((cell) => !provedSafe.has(cell));
    // Nearly every game protects its first click.
    if (chosen.length > 0 && (hasStarted || place.isFatal)) {
      const rows = inRows(view, size.columns).map((row) => row.join(''));
      const position = { mines, view: rows };
      const chances = (await solver.mineProbabilities(position))?.flat();
      chances?.forEach((chance, cell) => chance === 0 && provedSafe.add(cell));
      // The move is shown at the mine that it hit, or else at its riskiest cell.
      const weightOf = (cell: number): number =>
        Number(numbers[cell] === -1) + (chances?.[cell] ?? 0);
      const risked = chosen
        .filter((cell) => !provedSafe.has(cell))
        .sort((a, b) => weightOf(b) - weightOf(a));
      const cell = risked[0];
      const points = risked.map((each) => pointOf(size, each));
      const isChord = chances && risked.length > 1;
      const chance = isChord ? await solver.chanceOfLoss(position, points) : chances?.[cell ?? 0];
      const finding =
        cell === undefined ? null : { ...place, cell, ...riskOf(cell, chances, chance, points) };
      yield { movesDone: move + 1, finding };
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

function riskOf(
  cell: number,
  chances: readonly (number | null)[] | undefined,
  chance: number | null | undefined,
  risked: Point[],
): Risk {
  if (!chances || !chance) return { kind: 'too-complex' };
  if (chances[cell] === 1) return { kind: 'provable-mine', chance, risked };
  return { kind: chances.includes(0) ? 'avoidable-guess' : 'forced-guess', chance, risked };
}
