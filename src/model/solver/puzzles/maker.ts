// Puzzles come from play: a small board is played by logic until it asks for the wanted pattern.
import { fieldOf, layMines } from '../../minefield.ts';
import { seededRandom, type Random } from '../../random.ts';
import { analyse, exactChances } from '../analysis.ts';
import { certainWithoutCount } from '../chances/certainty.ts';
import { applyOneNumberRule } from '../deduction.ts';
import { Knowledge } from '../knowledge.ts';
import { readPosition } from '../position.ts';
import { simplestPattern, type Pattern } from '../proof/patterns.ts';
import { cellsWhere, COVERED } from '../visible-board.ts';
import { OpenBoard } from './open-board.ts';
import { puzzleOf, type Puzzle } from './puzzle.ts';

/** As dense as Expert, and narrow enough for a phone. */
const FIELD = { columns: 8, rows: 7, mines: 11 };
const SHORTEST_SIDE = 4;
/** At most this share of the covered cells is an answer, so that a blind tap seldom finds one. */
const MOST_ANSWERS = 0.5;

const CUTS: readonly ((rows: readonly string[]) => string[])[] = [
  (rows) => rows.slice(1),
  (rows) => rows.map((row) => row.slice(1)),
  (rows) => rows.slice(0, -1),
  (rows) => rows.map((row) => row.slice(0, -1)),
];

/** A puzzle on which nothing simpler than this pattern finds a safe cell. */
export function makePuzzle(pattern: Pattern, seed: number): Puzzle {
  const random = seededRandom(seed);
  for (;;) {
    const found = playUntil(pattern, random);
    if (!found) continue;
    const { layout, position } = cutDown(found, pattern);
    return puzzleOf(layout, position)!;
  }
}

/** Plays one game, and stops where it needs the pattern. Null if it never does. */
function playUntil(pattern: Pattern, random: Random): OpenBoard | null {
  const start = Math.floor(random() * FIELD.columns * FIELD.rows);
  const board = new OpenBoard(layMines(FIELD, start, 'opening', random)).open([start]);
  for (let wayOn; (wayOn = wayOnIn(board)); board.open(wayOn.safe)) {
    if (teaches(wayOn, pattern)) return board;
  }
  return null;
}

/** Takes rows and columns off the edges for as long as the pattern stays the simplest way on. */
function cutDown(board: OpenBoard, pattern: Pattern): OpenBoard {
  for (const cut of CUTS) {
    const { columns, rows, mines } = fieldOf(cut(board.layout));
    if (Math.min(columns, rows) < SHORTEST_SIDE || mines < 2) continue;
    const smaller = board.cut(cut);
    if (teaches(wayOnIn(smaller), pattern)) return cutDown(smaller, pattern);
  }
  return board;
}

/** What a position asks of the player. */
interface WayOn {
  /** The cells that its simplest kind of reasoning opens. */
  readonly safe: readonly number[];
  /** Worked out only on demand, as most positions are passed by. */
  readonly isOf: (pattern: Pattern) => boolean;
}

function teaches(wayOn: WayOn | null, pattern: Pattern): boolean {
  return wayOn?.isOf(pattern) ?? false;
}

/** Null if no cell is provably safe. It names the pattern as a proof does, without writing one. */
function wayOnIn({ position }: OpenBoard): WayOn | null {
  const board = readPosition(position);
  const covered = cellsWhere(board, (cell) => board.numbers[cell] === COVERED);
  const allSafe = (): number[] => {
    const { ofMine } = exactChances(analyse(position));
    return covered.filter((cell) => ofMine[cell] === 0);
  };
  const isHard = (safe: readonly number[]): boolean => safe.length <= MOST_ANSWERS * covered.length;

  const plain = new Knowledge(board);
  applyOneNumberRule(plain);
  if (plain.foundSafe.length > 0) {
    return { safe: plain.foundSafe, isOf: (pattern) => pattern === 'basic' && isHard(allSafe()) };
  }
  const safe = allSafe();
  const patternOf = (): Pattern => {
    const { knowledge } = analyse(position);
    const settled = new Set(knowledge.foundSafe);
    if (settled.size > 0) return simplestPattern(board, settled)?.pattern ?? 'chain';
    return certainWithoutCount(knowledge, false).size > 0 ? 'chain' : 'mine-count';
  };
  return safe.length > 0
    ? { safe, isOf: (pattern) => isHard(safe) && patternOf() === pattern }
    : null;
}
