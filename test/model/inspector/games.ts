import fc from 'fast-check';
import { Game } from '../../../src/model/game.ts';
import { PRESETS } from '../../../src/model/shared/presets.ts';
import { seededRandom } from '../../../src/model/random.ts';
import { mark, reveal } from '../../support/games.ts';

/** A game on a clock that moves only when `play` is told how long to wait. */
export function clocked(setup, seed = 1) {
  let time = 0;
  const game = new Game(setup, { now: () => time, random: seededRandom(seed) });
  const play = ({ wait = 700, ...move }) => {
    time += wait;
    game.play(move);
  };
  return { game, play };
}

export function onLayout(layout, moves = []) {
  const mines = layout.join('').replaceAll('.', '').length;
  const table = clocked({ columns: layout[0].length, rows: layout.length, mines, layout });
  moves.forEach(table.play);
  return table;
}

/** Every mine flagged and every other cell clicked: hundreds of moves, and a win. */
function playThrough({ game, play }) {
  play(reveal(0));
  game.cells.forEach((cell, index) => cell.content === 'mine' && play(mark(index)));
  game.cells.forEach((cell, index) => cell.content !== 'mine' && play(reveal(index)));
  return game;
}

export const longExpertGame = () => playThrough(clocked(PRESETS.expert));

/** A small board, any rules, and any moves at all, the useless and the refused among them. */
export const anyGame = fc
  .record({ columns: fc.integer({ min: 2, max: 6 }), rows: fc.integer({ min: 2, max: 5 }) })
  .chain((size) => {
    const cells = size.columns * size.rows;
    const wait = fc.nat(2500);
    const kind = fc.constantFrom('reveal', 'reveal', 'mark', 'mark', 'flag', 'chord');
    const onCell = fc.record({ kind, cell: fc.option(fc.nat(cells - 1), { freq: 12 }), wait });
    const onClock = fc.record({ kind: fc.constantFrom('pause', 'resume', 'resume'), wait });
    const rules = fc.record({
      firstClick: fc.constantFrom('opening', 'cell', 'none'),
      questionMarks: fc.boolean(),
      questionsGuard: fc.boolean(),
      clickChords: fc.boolean(),
    });
    return fc.record({
      setup: fc
        .record({ mines: fc.nat(Math.floor(cells / 3)), rules })
        .map((rest) => ({ ...size, ...rest })),
      seed: fc.nat(),
      chosen: fc.nat(cells - 1),
      moves: fc.array(
        fc.oneof({ arbitrary: onCell, weight: 9 }, { arbitrary: onClock, weight: 1 }),
        { maxLength: 60, size: 'max' },
      ),
    });
  });
