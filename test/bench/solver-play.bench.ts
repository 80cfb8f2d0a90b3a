// How often bestMove wins classic Expert games, in which only the first cell is sure to be safe.
// SOLVER_GAMES sets how many are played.
import { indexOf } from '../../src/model/grid.ts';
import { analyse } from '../../src/model/solver/analysis.ts';
import { bestMove } from '../../src/model/solver/library.ts';
import { EXPERT, gameOn, randomLayout } from '../model/solver/boards.ts';
import { report, timed } from './report.ts';

const games = Number(process.env.SOLVER_GAMES ?? 10_000);
if (!Number.isInteger(games) || games < 1) {
  console.error(`SOLVER_GAMES must be a whole number from 1, not "${process.env.SOLVER_GAMES}".`);
  process.exit(1);
}

const start = bestMove(gameOn(randomLayout(EXPERT, 0)).position());

/** The order of safe moves cannot change a game, so making them in batches only saves time. */
function openPlainlySafeCells(game) {
  let safeCells;
  do {
    safeCells = analyse(game.position()).knowledge.foundSafe;
    safeCells.forEach(game.openCell);
  } while (safeCells.length > 0);
}

function wins(seed, betweenMoves) {
  const game = gameOn(randomLayout(EXPERT, seed, indexOf(EXPERT, start), 'cell'));
  for (let move = start; !game.isMine(move); move = bestMove(game.position())) {
    game.open(move);
    betweenMoves?.(game);
    if (game.isWon()) return true;
  }
  return false;
}

function play(count, betweenMoves) {
  const results = [];
  const time = timed(() => {
    for (let seed = 1; seed <= count; seed++) results.push(wins(seed, betweenMoves));
  });
  return { results, timePerGame: time / count };
}

const batched = play(games, openPlainlySafeCells);
const rate = batched.results.filter(Boolean).length / games;
const margin = 1.96 * Math.sqrt((rate * (1 - rate)) / games);
report(`bestMove: wins in ${games} classic Expert games`, 100 * rate, '%', { atLeast: 39 });
report('  95 % interval, from', 100 * (rate - margin), '%');
report('  95 % interval, to', 100 * (rate + margin), '%');
report('  time per game, plainly safe cells opened in batches', batched.timePerGame, 'ms');

const single = play(Math.min(games, 200));
report('  time per game, one call for every move', single.timePerGame, 'ms');
if (single.results.some((won, game) => won !== batched.results[game])) {
  throw new Error('Opening safe cells in batches changed the result of a game.');
}
