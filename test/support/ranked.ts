import { Game } from '../../src/model/game.ts';
import { STILL } from '../../src/model/records/replay.ts';
import { PRESETS } from '../../src/model/shared/presets.ts';
import { seededRandom } from '../../src/model/random.ts';
import { dailyBoard } from '../../src/model/solver/daily-board.ts';
import { rankedNoGuessLayout } from '../../src/model/solver/ranked-board.ts';

/** A ranked game on the board of `seed`, won in `timeMs` by revealing each safe cell in turn. */
export function wonGame(seed, { preset = 'beginner', timeMs = 10_000, start = 0 } = {}) {
  const inputs = { now: () => 0, random: seededRandom(seed) };
  return won(new Game({ ...PRESETS[preset], mode: 'ranked' }, inputs), start, timeMs);
}

export function wonNoGuess(seed, { preset = 'beginner', timeMs = 10_000, start = 0 } = {}) {
  const layout = rankedNoGuessLayout(PRESETS[preset], start, seed);
  const setup = { ...PRESETS[preset], layout, mode: 'ranked-no-guess' };
  return won(new Game(setup, STILL), start, timeMs);
}

/** A win on a daily board, ready to send. */
export function wonDaily(date, name, timeMs) {
  const { layout, start } = dailyBoard(date);
  return {
    ticket: `daily-${date}`,
    name,
    record: won(Game.fromLayout(layout, STILL), start, timeMs),
  };
}

function won(game, start, timeMs) {
  game.play({ kind: 'reveal', cell: start });
  game.cells.forEach(({ clicked, content }, cell) => {
    if (!clicked && content !== 'mine') game.play({ kind: 'reveal', cell });
  });
  // A rare board opens at one click, in no time, unless a flag holds a cell back.
  if (game.record.moves.length === 1) return wonGameAroundFlag(game.record, timeMs);
  return timed(game.record, timeMs);
}

/** The same game, but its last move is on a mine. */
export function lostGame(seed) {
  const record = wonGame(seed);
  const mine = record.layout.join('').indexOf('*');
  return { ...record, moves: [record.moves[0], { kind: 'reveal', cell: mine, at: 10_000 }] };
}

function wonGameAroundFlag(record, timeMs) {
  const cell = record.layout.join('').lastIndexOf('.');
  const flag = { kind: 'flag', cell };
  return timed(
    { ...record, moves: [flag, ...record.moves, flag, { kind: 'reveal', cell }] },
    timeMs,
    1,
  );
}

function timed(record, timeMs, first = 0) {
  const steps = record.moves.length - 1 - first;
  const at = (index) => Math.round((timeMs * Math.max(0, index - first)) / steps);
  return { ...record, moves: record.moves.map((move, index) => ({ ...move, at: at(index) })) };
}
