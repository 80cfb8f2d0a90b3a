import { pointOf, type Point } from '../../grid.ts';
import { exactChances, type Analysis } from '../analysis.ts';
import { certainWithoutCount } from '../chances/certainty.ts';
import { settle } from '../deduction.ts';
import { CLUE, Knowledge, MINE, SAFE, UNKNOWN } from '../knowledge.ts';
import { nearestFirst } from '../nearest.ts';
import { BLANK, cellsWhere, COVERED, showingOnly, type VisibleBoard } from '../visible-board.ts';
import { explainChain } from './chain-explanation.ts';
import { shortestChain, witnessesIn } from './chain.ts';
import { explainCount } from './count-explanation.ts';
import { Explanation } from './explanation.ts';
import { fewestClues, type Claim } from './fewest-clues.ts';
import { simplestPattern, type Explained, type Pattern } from './patterns.ts';
import type { Picture, ProofStep } from './step.ts';

/** Why a cell is safe, or why it is a mine. */
export interface Proof {
  readonly cell: Point;
  readonly pattern: Pattern;
  /** The open cells whose numbers prove it, with no help from any other number or from a flag. */
  readonly clues: Point[];
  /** The covered cells that it shows to be mines on the way. */
  readonly mines: Point[];
  /** Where to look: the pattern's numbers and the known mines, without the answer. */
  readonly outline: Picture;
  readonly steps: readonly ProofStep[];
}

/** A claim with the clues that prove it. */
interface Case {
  readonly claim: Claim;
  readonly clues: readonly number[];
}

/** Of the cells that need a search, how many are tried for the one with the fewest clues. */
const CELLS_TRIED = 6;

/**
 * The simplest proof that any one of these covered cells is a mine, or that one is safe.
 * Null if there is none, and a `TooComplexError` if that cannot be told.
 */
export function simplestProof(
  analysis: Analysis,
  cells: readonly number[],
  isMine: boolean,
): Proof | null {
  const { board, knowledge, chances } = analysis;
  const chance = isMine ? 1 : 0;
  const goals = chances ? cells.filter((cell) => chances.ofMine[cell] === chance) : cells;
  if (goals.length === 0) return null;

  const settled = new Set(
    goals.filter((cell) => knowledge.states[cell] === (isMine ? MINE : SAFE)),
  );
  const named = settled.size > 0 ? simplestPattern(board, settled) : null;
  if (named) {
    const numbers = named.explanation.steps.flatMap((step) => step.numbers);
    return proofOf(board, named, new Set(numbers.map(({ cell }) => cell)));
  }
  const byClues = byChain(board, settled, isMine) ?? bySearch(analysis, goals, isMine);
  if (byClues) return chainProofOf(board, byClues);
  // Without the chances, only what the simple rules have decided the other way is ruled out.
  if (goals.every((cell) => knowledge.states[cell] !== UNKNOWN)) return null;
  exactChances(analysis);
  return byMineCount(analysis, goals, isMine);
}

/** A chain of steps that each take one number or two. */
function byChain(board: VisibleBoard, goals: ReadonlySet<number>, isMine: boolean): Case | null {
  const fact = goals.size > 0 ? shortestChain(board, goals) : null;
  if (!fact) return null;
  const claim = { cell: fact.cell, isMine, usesMineCount: false };
  const { clues } = fact.because!;
  // If one or two of the clues were enough, the search would have found that first.
  return clues.size <= 3 ? { claim, clues: [...clues] } : caseFor(board, claim, clues);
}

/** Several numbers that prove it only when they are taken together. */
function bySearch(
  { board, knowledge }: Analysis,
  cells: readonly number[],
  isMine: boolean,
): Case | null {
  const certain = certainWithoutCount(knowledge, isMine);
  const goals = cells.filter((cell) => certain.has(cell));
  const clues = cluesIn(board);
  return leanest(goals, (cell) => caseFor(board, { cell, isMine, usesMineCount: false }, clues));
}

/** Counts as a player does: first the mines that are plain to see, then the few clues that matter. */
function byMineCount(
  { board, knowledge }: Analysis,
  cells: readonly number[],
  isMine: boolean,
): Proof {
  const rest = restOf(knowledge);
  const restClues = cluesIn(rest);
  const claimOn = (cell: number): Claim => ({ cell, isMine, usesMineCount: true });
  // The cells that touch no number have the plainest explanation.
  const outside = cells.find((cell) =>
    knowledge.neighbours[cell]!.every((other) => knowledge.states[other] !== CLUE),
  );
  const goals = outside === undefined ? cells : [outside];
  const { claim, clues: core } = leanest(goals, (cell) => caseFor(rest, claimOn(cell), restClues))!;
  const explained = explainCount(board, knowledge, core, claim);

  // High numbers account for the most mines, so they are the last to be dropped.
  const others = cluesIn(board)
    .filter((clue) => !core.includes(clue))
    .sort((a, b) => board.numbers[b]! - board.numbers[a]!);
  const clues = [...core, ...fewestClues(board, claim, others, core)];
  return proofOf(board, explained, withCluesFor(explained.explanation.mines, board, clues));
}

/** The count may need fewer clues than the known mines do, and the proof shows those too. */
function withCluesFor(mines: readonly number[], board: VisibleBoard, clues: number[]): Set<number> {
  const missedBy = (shown: number[]): number[] => {
    const knowledge = new Knowledge(showingOnly(board, shown));
    settle(knowledge);
    return mines.filter((cell) => knowledge.states[cell] !== MINE);
  };
  const { witnessesOf } = witnessesIn(board);
  const around = missedBy(clues).flatMap((mine) => witnessesOf.get(mine) ?? []);
  const more = [...clues, ...around.map(({ cell }) => cell)];
  return new Set(missedBy(more).length === 0 ? more : cluesIn(board));
}

function chainProofOf(board: VisibleBoard, { claim, clues }: Case): Proof {
  const shown = showingOnly(board, clues);
  const outline = new Explanation().pictureOf(witnessesIn(shown).witnesses);
  const explanation = explainChain(shown, claim);
  return proofOf(board, { cell: claim.cell, pattern: 'chain', outline, explanation }, clues);
}

function caseFor(board: VisibleBoard, claim: Claim, clues: Iterable<number>): Case {
  return { claim, clues: fewestClues(board, claim, nearestFirst(board, claim.cell, clues)) };
}

function leanest(cells: readonly number[], caseOf: (cell: number) => Case): Case | null {
  const cases = cells.slice(0, CELLS_TRIED).map(caseOf);
  return cases.sort((a, b) => a.clues.length - b.clues.length)[0] ?? null;
}

/** The numbers that touch a covered cell. */
function cluesIn(board: VisibleBoard): number[] {
  const knowledge = new Knowledge(board);
  return cellsWhere(board, (cell) => knowledge.isUnfinished(cell));
}

/** The smaller puzzle that is left once the decided cells are taken off the board. */
function restOf(knowledge: Knowledge): VisibleBoard {
  const { columns, rows, states, minesWanted, minesLeft } = knowledge;
  const numbers = minesWanted.map((wanted, cell) => {
    if (states[cell] === UNKNOWN) return COVERED;
    return knowledge.isUnfinished(cell) ? wanted : BLANK;
  });
  return { columns, rows, mines: minesLeft, numbers };
}

function proofOf(board: VisibleBoard, explained: Explained, clues: Iterable<number>): Proof {
  const { cell, pattern, outline, explanation } = explained;
  const pointsOf = (cells: Iterable<number>): Point[] =>
    [...cells].sort((a, b) => a - b).map((each) => pointOf(board, each));
  return {
    cell: pointOf(board, cell),
    pattern,
    clues: pointsOf(clues),
    mines: pointsOf(explanation.mines.filter((mine) => mine !== cell)),
    outline,
    steps: explanation.steps,
  };
}
