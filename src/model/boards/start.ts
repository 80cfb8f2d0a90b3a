import { Game } from '../game.ts';
import type { GameRecord } from '../record.ts';

/** The first cell that a game opened, unless it was a mine. A no-guess board is solved from there. */
export function startOf(record: GameRecord): number | null {
  const game = new Game(record, { now: () => 0, random: () => 0 });
  for (const move of record.moves) {
    game.play(move);
    // A mark may have stopped a reveal.
    if (move.kind === 'reveal' && move.cell !== null && game.board.cell(move.cell).clicked) {
      return game.status === 'lost' ? null : move.cell;
    }
  }
  return null;
}
