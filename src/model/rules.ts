import type { Board } from './board.ts';
import type { Cell, Mark } from './cell.ts';
import { neighboursOf } from './grid.ts';
import type { FirstClick } from './minefield.ts';
import type { CellMove, Effect, Waste } from './move.ts';

export interface Rules {
  readonly firstClick: FirstClick;
  /** Whether marking a flag gives a question mark. */
  readonly questionMarks: boolean;
  /** Whether a question mark guards its cell as a flag does. In other programs it does not. */
  readonly questionsGuard: boolean;
  /** Whether a reveal on an open number chords. */
  readonly clickChords: boolean;
}

/** These rules, and the default for each that is left out. */
export function rulesOf({
  firstClick = 'opening',
  questionMarks = true,
  questionsGuard = true,
  clickChords = true,
}: Partial<Rules>): Rules {
  return { firstClick, questionMarks, questionsGuard, clickChords };
}

export const DEFAULT_RULES = rulesOf({});

/** Reads what a move would change. It changes nothing itself. */
export function effectOf({ kind, cell: index }: CellMove, board: Board, rules: Rules): Effect {
  if (index === null) return wasted('off-board');
  const cell = board.cell(index);

  if (kind === 'mark' || kind === 'flag') {
    if (cell.clicked) return wasted('open');
    const to = nextMark(cell.mark, kind === 'mark' && rules.questionMarks);
    return { kind: 'mark', cell: index, from: cell.mark, to };
  }

  if (cell.clicked) {
    return kind === 'chord' || rules.clickChords ? chord(index, board, rules) : wasted('open');
  }
  if (kind === 'chord') return wasted('covered');
  if (!canOpen(cell, rules)) return wasted('marked');
  return { kind: 'open', cells: flood([index], board, rules) };
}

export function canOpen({ clicked, mark }: Cell, rules: Rules): boolean {
  return !clicked && (mark === 'none' || (mark === 'question' && !rules.questionsGuard));
}

function nextMark(mark: Mark, withQuestion: boolean): Mark {
  if (mark === 'none') return 'flag';
  return mark === 'flag' && withQuestion ? 'question' : 'none';
}

/** Trusts the flags: if they add up to the number, all else around it opens. */
function chord(index: number, board: Board, rules: Rules): Effect {
  const around = neighboursOf(board.size, index);
  const flags = around.filter((other) => board.cell(other).mark === 'flag');
  if (flags.length !== board.cell(index).content) return wasted('flag-count');
  const others = around.filter((other) => canOpen(board.cell(other), rules));
  if (others.length === 0) return wasted('nothing-to-open');
  return { kind: 'open', cells: flood(others, board, rules) };
}

/** The cells that open along with these, nearest first. Recursion would overflow the stack. */
function flood(starts: readonly number[], board: Board, rules: Rules): number[] {
  // A loop over a Set also visits what is added on the way, so this is a queue without repeats.
  const opening = new Set(starts);
  for (const index of opening) {
    if (board.cell(index).content !== 0) continue;
    for (const other of neighboursOf(board.size, index)) {
      if (!opening.has(other) && canOpen(board.cell(other), rules)) opening.add(other);
    }
  }
  return [...opening];
}

function wasted(reason: Waste): Effect {
  return { kind: 'wasted', reason };
}
