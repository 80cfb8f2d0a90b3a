// No-guess boards and exact chances, beside Simon Tatham's Mines.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  bestMove,
  findHint,
  generateNoGuess,
  mineProbabilities,
} from '../../src/model/solver/library.ts';
import { indexOf } from '../../src/model/grid.ts';
import { seededRandom } from '../../src/model/random.ts';
import { EXPERT, gameOn, randomLayout, scatteredGame } from '../model/solver/boards.ts';
import { BASELINE, buildBaseline } from './baseline.ts';
import { median, quantile, report, timed } from './report.ts';

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const nameOf = ({ columns, rows, mines }) => `${columns} × ${rows} / ${mines}`;

function findTatham() {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/games'];
  const program = folders.map((folder) => join(folder, 'sgt-mines')).find(existsSync);
  if (program) return program;
  console.error('This benchmark needs sgt-mines. On Debian: apt-get install sgt-puzzles');
  process.exit(1);
}

/** Tatham's mean time for a board, less the time that his program takes to start. */
function tathamTime(program, { columns, rows, mines }, boards) {
  const run = (count, board) =>
    timed(() => {
      const { status, stderr } = spawnSync(program, ['--generate', String(count), board]);
      if (status !== 0) throw new Error(`sgt-mines failed: ${stderr}`);
    });
  const startUp = Math.min(run(1, '9x9n10'), run(1, '9x9n10'));
  return (run(boards, `${columns}x${rows}n${mines}`) - startUp) / boards;
}

/** Like Tatham's, each starts from a random cell. */
function requestsFor(field, count) {
  const random = seededRandom(count);
  const pick = (limit) => Math.floor(random() * limit);
  return Array.from({ length: count }, (_, seed) => ({
    ...field,
    start: { column: pick(field.columns), row: pick(field.rows) },
    seed,
  }));
}

/** The fewest clicks that clear a layout: one for each opening, and one for each other number. */
function threeBV(layout) {
  const { mines, numbers, shown, openCell } = gameOn(layout);
  const safe = [...mines.keys()].filter((cell) => !mines[cell]);
  let clicks = 0;
  for (const cell of safe.sort((a, b) => numbers[a] - numbers[b])) {
    if (shown[cell] === '#') clicks++;
    openCell(cell);
  }
  return clicks;
}

/** Positions from the middle of Expert games. */
function ownExpertPositions() {
  const positions = [];
  for (let seed = 0; positions.length < 18; seed++) {
    const game = gameOn(randomLayout(EXPERT, seed, 0, 'opening'));
    let move = { column: 0, row: 0 };
    let movesLeft = 40 + 8 * positions.length;
    for (; movesLeft > 0 && !game.isMine(move); movesLeft--) {
      game.open(move);
      if (game.isWon()) break;
      move = bestMove(game.position());
    }
    if (movesLeft === 0) positions.push(game.position());
  }
  return positions;
}

/** One position from each of many Expert games, at which no cell is provably safe. */
function stuckExpertPositions() {
  const positions = [];
  for (let seed = 100_000; positions.length < 100; seed++) {
    const game = gameOn(randomLayout(EXPERT, seed, 0, 'opening'));
    const stuck = [];
    let move = { column: 0, row: 0 };
    while (!game.isMine(move)) {
      game.open(move);
      if (game.isWon()) break;
      const position = game.position();
      move = bestMove(position);
      if (mineProbabilities(position)[move.row][move.column] > 0) stuck.push(position);
    }
    if (stuck.length > 0) positions.push(stuck[seed % stuck.length]);
  }
  return positions;
}

function hardAndExpertPositions() {
  const folder = process.env.REFERENCE_DATA;
  if (!folder) {
    console.log('REFERENCE_DATA is not set, so the positions are built here from seeds.');
    const field = { columns: 40, rows: 25, mines: 330 };
    const hard = [1, 2, 3, 4, 5].map((seed) => scatteredGame(field, 0.22, seed).position());
    return { hard, expertPositions: ownExpertPositions };
  }
  const all = JSON.parse(readFileSync(join(folder, 'positions.json'), 'utf8'));
  const named = (kind) => all.filter(({ id }) => id.startsWith(kind));
  return { hard: named('hard'), expertPositions: () => named('expert') };
}

function warmTimes(positions, ask, rounds) {
  const round = () => positions.map((position) => timed(() => ask(position)));
  const times = Array.from({ length: 2 * rounds }, round).slice(rounds);
  return positions.map((_, i) => median(times.map((each) => each[i])));
}

function benchChances(tathamExpert) {
  const { hard, expertPositions } = hardAndExpertPositions();
  const firstTimes = hard.map((position) => timed(() => mineProbabilities(position)));
  report('Chances: the first, cold call, on a hard position', firstTimes[0], 'ms');
  const peak = process.resourceUsage().maxRSS / 1024;
  report('Chances: peak memory of the whole process, hard positions', peak, 'MB', { atMost: 100 });

  const hardTime = warmTimes(hard, mineProbabilities, 15).reduce((sum, time) => sum + time);
  report(`Chances: ${hard.length} hard positions together`, hardTime, 'ms');
  report("  in Tatham's Expert boards", hardTime / tathamExpert, 'boards', { atMost: 10 });
  const expert = expertPositions();
  const expertTime = median(warmTimes(expert, mineProbabilities, 300));
  report('Chances: median Expert position', expertTime, 'ms');
  report("  speed beside one of Tatham's Expert boards", tathamExpert / expertTime, '×', {
    atLeast: 70,
  });
  report('Hint: median Expert position', median(warmTimes(expert, findHint, 15)), 'ms');
  report('Hint: slowest hard position', Math.max(...warmTimes(hard, findHint, 5)), 'ms');
  return expert;
}

function benchStuckChances(positions, tathamExpert) {
  const time = median(warmTimes(positions, mineProbabilities, 50));
  report('Chances: median Expert position with no safe cell', time, 'ms');
  report("  speed beside one of Tatham's Expert boards", tathamExpert / time, '×', { atLeast: 70 });
}

/** Both libraries as they are published. They take turns, and their processor time is compared. */
async function benchBesideBaseline(expert, stuck) {
  const baseline = buildBaseline();
  if (!baseline) return;
  const load = (folder) => import(pathToFileURL(join(folder, 'dist/lib/index.js')).href);
  const libraries = [await load(baseline), await load('.')];
  const compare = (name, method, inputs) => {
    const ratios = Array.from({ length: 40 }, () => {
      const [before, now] = libraries.map((library) => {
        const start = process.cpuUsage();
        for (const input of inputs) library[method](input);
        const { user, system } = process.cpuUsage(start);
        return user + system;
      });
      return before / now;
    });
    report(`Speed beside ${BASELINE}: ${name}`, median(ratios.slice(10)), '×');
  };
  compare('no-guess Expert', 'generateNoGuess', requestsFor(EXPERT, 100));
  compare('chances, Expert positions', 'mineProbabilities', Array(10).fill(expert).flat());
  compare('chances, with no safe cell', 'mineProbabilities', [...stuck, ...stuck]);
}

function benchGeneration(field, boards, tatham, atLeast) {
  const ours = mean(requestsFor(field, boards).map((each) => timed(() => generateNoGuess(each))));
  report(`No-guess ${nameOf(field)}: mean`, ours, 'ms');
  report("  Tatham's mean", tatham, 'ms');
  report("  speed beside Tatham's", tatham / ours, '×', { atLeast });
}

function benchDensest(field, boards) {
  const requests = requestsFor(field, boards);
  const layouts = [];
  const times = requests.map((request) => timed(() => layouts.push(generateNoGuess(request))));
  const ordinary = requests.map(({ seed, start }) =>
    randomLayout(field, seed, indexOf(field, start), 'opening'),
  );
  report(`No-guess ${nameOf(field)}: mean`, mean(times), 'ms');
  report('  slowest', quantile(times, 1), 'ms');
  const share = mean(layouts.map(threeBV)) / mean(ordinary.map(threeBV));
  report("  mean 3BV beside a random board's", 100 * share, '%', { atLeast: 70 });
}

const program = findTatham();
const tathamExpert = tathamTime(program, EXPERT, 600);
const expert = benchChances(tathamExpert);

benchGeneration(EXPERT, 2000, tathamExpert, 7);
const stuck = stuckExpertPositions();
benchStuckChances(stuck, tathamExpert);
const dense = { ...EXPERT, mines: 170 };
benchGeneration(dense, 1000, tathamTime(program, dense, 40), 20);
const densest = { columns: 25, rows: 25, mines: 250 };
benchGeneration(densest, 500, tathamTime(program, densest, 8), 100);

benchDensest({ columns: 10, rows: 10, mines: 40 }, 300);
benchDensest(densest, 100);
benchDensest({ columns: 50, rows: 25, mines: 500 }, 50);
benchDensest({ columns: 100, rows: 100, mines: 4000 }, 20);

await benchBesideBaseline(expert, stuck);
