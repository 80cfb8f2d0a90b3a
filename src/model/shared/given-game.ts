import { filter, take } from 'rxjs';
import type { GivenBoard } from '../formats/mines.ts';
import { Game, type Inputs } from '../game.ts';
import type { Rules } from '../rules.ts';

/**
 * A practice game on a known board. Its starting cell is opened for the player, so its clock
 * stands still until their first move elsewhere.
 */
export function givenGame(
  { layout, start }: GivenBoard,
  inputs: Inputs,
  rules?: Partial<Rules>,
): Game {
  let begunAt: number | null = null;
  const now = (): number => (begunAt === null ? 0 : inputs.now() - begunAt);
  const game = Game.fromLayout(layout, { ...inputs, now }, rules);
  game.turn$
    .pipe(
      filter(({ move }) => 'cell' in move && move.cell !== start),
      take(1),
    )
    .subscribe(() => (begunAt = inputs.now()));
  return game;
}
