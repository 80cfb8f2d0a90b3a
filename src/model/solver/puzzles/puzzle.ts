import { indexOf, type Point } from '../../grid.ts';
import type { Layout } from '../../minefield.ts';
import { analyse, exactChances } from '../analysis.ts';
import { judgeMove, proveSafeCell, type Verdict } from '../coach.ts';
import type { Position } from '../position.ts';
import { simplestProof, type Proof } from '../proof/proof.ts';
import { cellsWhere, COVERED } from '../visible-board.ts';

/** A real board, partly open, on which a safe cell is to be found. */
export interface Puzzle {
  readonly layout: Layout;
  readonly position: Position;
  /** The right answers: every cell that is provably safe. */
  readonly safe: readonly number[];
  /** Provable mines that start out flagged. */
  readonly flags: readonly number[];
  /** The simplest way to an answer. Its pattern is the puzzle's. */
  readonly proof: Proof;
}

/** Null if no cell is provably safe. Of the player's `flags`, only the provable ones stay. */
export function puzzleOf(
  layout: Layout,
  position: Position,
  flags: readonly number[] = [],
): Puzzle | null {
  const proof = proveSafeCell(position);
  if (!proof) return null;
  const analysis = analyse(position);
  const { board } = analysis;
  const { ofMine } = exactChances(analysis);
  const safe = cellsWhere(board, (cell) => board.numbers[cell] === COVERED && ofMine[cell] === 0);
  return { layout, position, safe, flags: flags.filter((cell) => ofMine[cell] === 1), proof };
}

export type AnswerVerdict = Verdict | { readonly kind: 'safe'; readonly proof: Proof };

/** Why it was right or wrong to open these cells. */
export function judgeAnswer(position: Position, opened: readonly Point[]): AnswerVerdict {
  const analysis = analyse(position);
  const { ofMine } = exactChances(analysis);
  const cells = opened.map((point) => indexOf(analysis.board, point));
  if (cells.every((cell) => ofMine[cell] === 0)) {
    return { kind: 'safe', proof: simplestProof(analysis, cells, false)! };
  }
  const verdict = judgeMove(position, opened);
  if (verdict.kind !== 'unavoidable-guess') return verdict;
  // A puzzle ends with its first safe cell, so here even a sealed group need not be touched.
  return { kind: 'avoidable-guess', taken: verdict.taken, safe: proveSafeCell(position)! };
}
