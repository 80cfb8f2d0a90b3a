import type { Game } from '../game.ts';
import type { Tutorial } from '../solver/puzzles/tutorial.ts';
import type { Try } from './puzzle-game.ts';

/** The moves that the tutorial teaches, in order. */
export const TUTORIAL_MOVES = ['reveal', 'mark', 'chord'] as const;

/** How many of those moves have been made. No other move is taken, so the board tells. */
export function tutorialStepOf({ puzzle, first, mine }: Tutorial, { board }: Game): number {
  const given = puzzle.position.view.join('');
  const isChorded = board.cells.some(
    ({ clicked }, cell) => clicked && cell !== first && given[cell] === '#',
  );
  return [board.cell(first).clicked, board.cell(mine).mark === 'flag', isChorded].filter(Boolean)
    .length;
}

/** Whether this is the move that the tutorial asks for now. */
export function isAskedFor(tutorial: Tutorial, { kind, cells }: Try, game: Game): boolean {
  if (kind !== TUTORIAL_MOVES[tutorialStepOf(tutorial, game)]) return false;
  // The one flag is right by then, so every chord that works is a good one.
  return kind === 'chord' || cells[0] === (kind === 'reveal' ? tutorial.first : tutorial.mine);
}
