import type { Tutorial } from '../solver/puzzles/tutorial.ts';
import type { Try } from './puzzle-game.ts';

/** The moves that the tutorial teaches, in order. */
export const TUTORIAL_MOVES = ['reveal', 'mark', 'chord'] as const;

/** Whether this is the move that the step asks for. */
export function isAskedFor(tutorial: Tutorial, step: number, { kind, cells }: Try): boolean {
  if (kind !== TUTORIAL_MOVES[step]) return false;
  // The one flag is right by then, so every chord that works is a good one.
  return kind === 'chord' || cells[0] === (kind === 'reveal' ? tutorial.first : tutorial.mine);
}
