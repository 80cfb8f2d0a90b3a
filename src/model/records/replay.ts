import { first } from 'rxjs';
import { Game, type Inputs } from '../game.ts';
import { seededRandom } from '../random.ts';
import type { GameRecord } from '../record.ts';

/** Inputs for a game that is only looked at. */
export const STILL: Inputs = { now: () => 0, random: seededRandom(0) };

/**
 * Plays a record through a new game, each move at its own time. From the last move on, the game
 * runs by `inputs`; without them its clock stands still. `watch` sees the game before any move.
 */
export function replay(record: GameRecord, inputs = STILL, watch?: (game: Game) => void): Game {
  let time = 0;
  let sinceLastMove = (): number => 0;
  const game = new Game(record, { ...inputs, now: () => time + sinceLastMove() });
  watch?.(game);
  for (const { at, ...move } of record.moves) {
    if (game.needsMines(move)) throw new RangeError('The record reveals a cell but has no layout.');
    time = at;
    game.play(move);
  }
  const resumedAt = inputs.now();
  sinceLastMove = () => inputs.now() - resumedAt;
  return game;
}

/** The first cell that a game opened, unless it was a mine. A no-guess board is solved from there. */
export function startOf(record: GameRecord): number | null {
  let start: number | null = null;
  replay(record, undefined, ({ turn$ }) => {
    turn$.pipe(first(({ effect }) => effect.kind === 'open', null)).subscribe((turn) => {
      if (turn && turn.status !== 'lost' && 'cell' in turn.move) start = turn.move.cell;
    });
  });
  return start;
}
