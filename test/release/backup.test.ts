import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { replay } from '../../src/index.ts';
import { parseBackup } from '../../src/model/scores/backup.ts';

const text = readFileSync('test/release/3b064dd/backup.json', 'utf8');
const file = JSON.parse(text);

test('the backup is read whole', () => {
  expect({ format: 'marblesweeper-backup', version: 1, ...parseBackup(text) }).toEqual(file);
});

test.each(file.games)('$id replays as $outcome in $timeMs ms', ({ record, outcome, timeMs }) => {
  let time = 0;
  const game = replay(record, { now: () => time, random: Math.random });
  // An abandoned game's clock ran on after its last move. That of any other has stopped.
  time = outcome === 'abandoned' ? timeMs - record.moves.at(-1).at : 60_000;
  expect(game.status).toBe(outcome === 'abandoned' ? 'playing' : outcome);
  expect(game.elapsedMs).toBe(timeMs);
  expect(game.record).toEqual(record);
});

test('the game in progress, on a shared board, replays and can be played on', () => {
  const [{ record }] = file.inProgress;
  const game = replay(record);
  expect(game).toMatchObject({ status: 'playing', elapsedMs: 816, record });
  expect(game.cells.map(({ face }) => face)).toEqual([1, 'flag', 'covered']);
  game.play({ kind: 'reveal', cell: 2 });
  expect(game.status).toBe('won');
});
