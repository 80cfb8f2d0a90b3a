import { pointOf, type Point } from '../../grid.ts';
import { exactChances, type Analysis } from '../analysis.ts';
import { certainWithoutCount } from '../chances/certainty.ts';
import { CLUE, Knowledge, MINE, SAFE, UNKNOWN } from '../knowledge.ts';
import { nearestFirst } from '../nearest.ts';
import { BLANK, cellsWhere, COVERED, showingOnly, type VisibleBoard } from '../visible-board.ts';
import { explainChain } from './chain-explanation.ts';
import { shortestChain } from './chain.ts';
import { explainCount } from './count-explanation.ts';
import { fewestClues, type Claim } from './fewest-clues.ts';

/** Why a cell is safe, or why it is a mine. */
export interface Proof {
  cell: Point;
  /** The open cells whose numbers prove it, with no help from any other number or from a flag. */
  clues: Point[];
  /** Whether the total of mines is needed too. */
  usesMineCount: boolean;
  /** The reasoning, as short sentences. They count rows and columns from 1. */
  steps: string[];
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

  const byClues = byChain(analysis, goals, isMine) ?? bySearch(analysis, goals, isMine);
  if (byClues) {
    return proofOf(board, byClues, explainChain(showingOnly(board, byClues.clues), byClues.claim));
  }
  // Without the chances, only what the simple rules have decided the other way is ruled out.
  if (goals.every((cell) => knowledge.states[cell] !== UNKNOWN)) return null;
  exactChances(analysis);
  return byMineCount(analysis, goals, isMine);
}

/** One number, two numbers, or a chain of such steps. */
function byChain(
  { board, knowledge }: Analysis,
  cells: readonly number[],
  isMine: boolean,
): Case | null {
  const goals = new Set(cells.filter((cell) => knowledge.states[cell] === (isMine ? MINE : SAFE)));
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
  const touchesClue = (cell: number): number =>
    Number(knowledge.neighbours[cell]!.some((other) => knowledge.states[other] === CLUE));
  const goals = cells.toSorted((a, b) => touchesClue(a) - touchesClue(b));
  const { claim, clues: core } = leanest(goals, (cell) => caseFor(rest, claimOn(cell), restClues))!;

  // High numbers account for the most mines, so they are the last to be dropped.
  const others = cluesIn(board)
    .filter((clue) => !core.includes(clue))
    .sort((a, b) => board.numbers[b]! - board.numbers[a]!);
  const clues = [...core, ...fewestClues(board, claim, others, core)];
  return proofOf(board, { claim, clues }, explainCount(board, showingOnly(rest, core), claim));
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

function proofOf(board: VisibleBoard, { claim, clues }: Case, steps: string[]): Proof {
  return {
    cell: pointOf(board, claim.cell),
    clues: clues.toSorted((a, b) => a - b).map((clue) => pointOf(board, clue)),
    usesMineCount: claim.usesMineCount,
    steps,
  };
}
