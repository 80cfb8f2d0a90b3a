// Boards and games for the solver's tests and benchmarks. Nothing here uses the solver.
import fc from 'fast-check';
import { indexOf, inRows, neighboursOf } from '../../../src/model/grid.ts';
import { fieldOf, layMines, minesIn } from '../../../src/model/minefield.ts';
import { seededRandom } from '../../../src/model/random.ts';

export const EXPERT = { columns: 30, rows: 16, mines: 99 };

const tables = new Map();
export function neighboursIn({ columns, rows }) {
  const key = `${columns} ${rows}`;
  if (!tables.has(key)) {
    const around = (_, cell) => neighboursOf({ columns, rows }, cell);
    tables.set(key, Array.from({ length: columns * rows }, around));
  }
  return tables.get(key);
}

/** A game on a known layout, with no rule but that a zero opens its neighbours. */
export function gameOn(layout) {
  const field = fieldOf(layout);
  const mines = minesIn(layout);
  const neighbours = neighboursIn(field);
  const numbers = neighbours.map((around) => around.filter((cell) => mines[cell]).length);
  const shown = mines.map(() => '#');
  let safeLeft = mines.length - field.mines;
  const openCell = (first) => {
    const queue = [first];
    for (const cell of queue) {
      if (shown[cell] !== '#') continue;
      if (mines[cell]) throw new Error(`Cell ${cell} of ${layout.join('-')} is a mine.`);
      shown[cell] = String(numbers[cell]);
      safeLeft--;
      if (numbers[cell] === 0) queue.push(...neighbours[cell]);
    }
  };
  return {
    field,
    mines,
    neighbours,
    numbers,
    shown,
    openCell,
    open: (point) => openCell(indexOf(field, point)),
    isMine: (point) => mines[indexOf(field, point)],
    isWon: () => safeLeft === 0,
    position: () => ({
      mines: field.mines,
      view: inRows(shown, field.columns).map((row) => row.join('')),
    }),
  };
}

export function randomLayout(field, seed, start = 0, rule = 'cell') {
  return layMines(field, start, rule, seededRandom(seed));
}

/** A game with a share of its safe cells opened at random, which tangles the clues together. */
export function scatteredGame(field, share, seed) {
  const game = gameOn(randomLayout(field, seed, 0, 'none'));
  const random = seededRandom(-seed - 1);
  game.mines.forEach((isMine, cell) => {
    if (!isMine && random() < share) game.openCell(cell);
  });
  return game;
}

/** A true position, with few enough covered cells for brute force. Its zeros need not have spread. */
export const smallPositions = fc
  .record({
    columns: fc.integer({ min: 1, max: 6 }),
    rows: fc.integer({ min: 1, max: 5 }),
    seed: fc.nat(),
  })
  .map(({ columns, rows, seed }) => {
    const random = seededRandom(seed);
    const field = { columns, rows, mines: Math.floor(random() * columns * rows * 0.45) };
    const { mines, numbers } = gameOn(randomLayout(field, seed + 1, 0, 'none'));
    const share = random() * 0.6;
    const shown = numbers.map((n, cell) => (!mines[cell] && random() < share ? String(n) : '#'));
    for (let cell = 0; shown.filter((symbol) => symbol === '#').length > 16; cell++) {
      if (!mines[cell]) shown[cell] = String(numbers[cell]);
    }
    return { mines: field.mines, view: inRows(shown, columns).map((row) => row.join('')) };
  });

/** A lattice of numbers, each tied to the next: far too many cases, and no simple deduction. */
export const TANGLED = {
  mines: 750,
  view: Array.from({ length: 51 }, (_, row) => (row % 2 ? '#3'.repeat(25) + '#' : '#'.repeat(51))),
};
