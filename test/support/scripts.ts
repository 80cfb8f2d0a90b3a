import fc from 'fast-check';
import { Game } from '../../src/model/game.ts';
import { fieldOf } from '../../src/model/minefield.ts';
import { chord, inputsOf, mark, pause, resume, reveal } from './games.ts';

const layouts = fc
  .tuple(fc.integer({ min: 1, max: 7 }), fc.integer({ min: 1, max: 6 }))
  .chain(([columns, rows]) => {
    const cell = fc.constantFrom('.', '.', '.', '.', '.', '.', '*');
    const row = fc.string({ unit: cell, minLength: columns, maxLength: columns });
    return fc.array(row, { minLength: rows, maxLength: rows });
  })
  .filter((layout) => layout.join('').includes('.'));

/** Any small game: a setup, and moves with the time that passes before each. */
export const scripts = layouts.chain((layout) => {
  const cells = [...layout.join('')];
  const safe = [...cells.keys()].filter((index) => cells[index] === '.');
  const anyCell = fc.option(fc.nat(cells.length - 1), { freq: 20 });
  const move = fc.oneof(
    // Mostly safe reveals, or few games would get far.
    { weight: 5, arbitrary: fc.constantFrom(...safe).map(reveal) },
    { weight: 1, arbitrary: anyCell.map(reveal) },
    { weight: 4, arbitrary: anyCell.map(mark) },
    { weight: 1, arbitrary: anyCell.map((cell) => ({ kind: 'flag', cell })) },
    { weight: 5, arbitrary: anyCell.map(chord) },
    { weight: 1, arbitrary: fc.constantFrom(pause, resume, resume) },
  );
  const rules = fc.record({
    questionMarks: fc.boolean(),
    questionsGuard: fc.boolean(),
    clickChords: fc.boolean(),
  });
  return fc.record({
    setup: rules.map((rules) => ({ ...fieldOf(layout), layout, rules })),
    steps: fc.array(fc.record({ move, wait: fc.nat(3000) }), { maxLength: 60, size: 'max' }),
  });
});

/** Plays a script. `afterEach` sees the game after every step. */
export function playScript({ setup, steps }, afterEach = () => {}) {
  let time = 1_000_000;
  const game = new Game(
    setup,
    inputsOf(() => time),
  );
  for (const step of steps) {
    time += step.wait;
    game.play(step.move);
    afterEach(game, step);
  }
  return game;
}
