// The guide's example of why a cell's own methods are the board's alone.
import { expect, test } from 'vitest';
import { replay } from '../../src/model/records/replay.ts';
import { gameOn, reveal } from '../support/games.ts';

test("a cell's click bypasses the record, so the win replays as unfinished", () => {
  const game = gameOn('.*.');
  game.cells[2].click();
  game.play(reveal(0));
  expect(game.status).toBe('won');
  expect(replay(game.record).status).toBe('playing');
});
