import { Game } from '../../../src/model/game.ts';
import { seededRandom } from '../../../src/model/random.ts';

export const inputs = { now: () => 0, random: seededRandom(1) };

/** A game on this layout after these moves. A bare number is a reveal. */
export function played(layout, ...moves) {
  const game = Game.fromLayout(layout, inputs);
  for (const move of moves) game.play(move.kind ? move : { kind: 'reveal', cell: move });
  return game;
}

export const flag = (cell) => ({ kind: 'flag', cell });
