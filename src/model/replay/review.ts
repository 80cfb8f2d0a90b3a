import { inRows, neighboursOf, pointOf, type Point, type Size } from '../grid.ts';
import { anatomyOf } from '../records/measures.ts';
import type { Verdict } from '../solver/coach.ts';
import type { Position } from '../solver/position.ts';
import type { Turn } from '../turn.ts';
import type { LaidRecord } from '../formats/replay.ts';

/** Each answer is null if it is too hard to work out. */
export interface ReviewSolver {
  /** Each covered cell's chance of a mine, row by row. */
  mineProbabilities(position: Position): Promise<(number | null)[][] | null>;
  judgeMove(position: Position, opened: Point[]): Promise<Verdict | null>;
}

type Judgement = Verdict | { readonly kind: 'wrong-flag' } | { readonly kind: 'too-complex' };

/** A move that is worth a second look. */
export type Finding = Judgement & {
  /** The move's index, and so the number of moves before it. */
  readonly move: number;
  readonly at: number;
  readonly cell: number;
  readonly isFatal: boolean;
  readonly isChord: boolean;
};

interface ReviewProgress {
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
): AsyncGenerator<ReviewProgress> {
  const { size, numbers } = anatomyOf(layout);
  const view = numbers.map(() => '#');
  // A safe cell stays safe, so most moves need no call to the solver.
  const provedSafe = new Set<number>();
  let hasStarted = false;

  for (const [move, turn] of turns.entries()) {
    const { effect } = turn;
    const chosen = effect.kind === 'open' ? chosenIn(turn, effect.cells, size) : [];
    const isChord = 'cell' in turn.move && chosen.length > 0 && chosen[0] !== turn.move.cell;
    const place = { move, at: turn.move.at, isFatal: turn.status === 'lost', isChord };
    if (effect.kind === 'mark' && effect.to === 'flag' && numbers[effect.cell] !== -1) {
      yield { movesDone: move + 1, finding: { ...place, kind: 'wrong-flag', cell: effect.cell } };
    }
    if (effect.kind !== 'open') continue;

    // Nearly every game protects its first click.
    if (chosen.some((cell) => !provedSafe.has(cell)) && (hasStarted || place.isFatal)) {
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
      const verdict = chances && cell !== undefined && (await solver.judgeMove(position, points));
      const judgement: Judgement = verdict || { kind: 'too-complex' };
      const finding = cell === undefined ? null : { ...place, cell, ...judgement };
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
