import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pointOf } from '../../../src/model/grid.ts';
import { fieldOf } from '../../../src/model/minefield.ts';
import { judgeLoss, puzzleOfLoss } from '../../../src/model/solver/puzzles/loss.ts';
import { makePuzzle } from '../../../src/model/solver/puzzles/maker.ts';
import { judgeAnswer } from '../../../src/model/solver/puzzles/puzzle.ts';
import { PATTERNS } from '../../../src/model/solver/proof/patterns.ts';
import { gameOn, mark, reveal } from '../../support/games.ts';
import { rungOf, safeCellsOf, viewOf } from './plain-logic.ts';

test.each(PATTERNS)('a plain checker agrees with the answers and the rung of %s', (pattern) => {
  const agrees = fc.property(fc.nat(), (seed) => {
    const { layout, position, safe, proof } = makePuzzle(pattern, seed);
    const field = fieldOf(layout);
    const symbols = position.view.join('');
    expect(position).toEqual({
      mines: field.mines,
      view: viewOf(layout, (cell) => symbols[cell] !== '#'),
    });
    expect(Math.max(field.columns, field.rows)).toBeLessThanOrEqual(8);
    expect(safe).toEqual(safeCellsOf(position));
    expect([proof.pattern, rungOf(position)]).toEqual([pattern, pattern]);
    const first = symbols.indexOf('#');
    const { kind } = judgeAnswer(position, [pointOf(field, first)]);
    expect(kind === 'safe').toBe(safe.includes(first));
  });
  fc.assert(agrees, { numRuns: 12 });
});

function recordOf(layout, ...moves) {
  const game = gameOn(layout);
  for (const move of moves) game.play(move);
  return game.record;
}

test.each([
  ['provable-mine', 'basic', true, recordOf('..*..*.', reveal(0), reveal(3), reveal(2))],
  ['unavoidable-guess', null, false, recordOf('*.-..-..-..-**-..', reveal(4), reveal(0))],
  ['forced-guess', null, false, recordOf('*.', reveal(0))],
  ['avoidable-guess', 'mine-count', true, recordOf('*....', reveal(1), reveal(0))],
])('a loss is judged as %s, on %s', (kind, pattern, isPuzzle, record) => {
  expect(judgeLoss(record)).toMatchObject({ kind, pattern });
  expect(judgeLoss(record).puzzleKey !== null).toBe(isPuzzle);
});

test('in a puzzle, a guess in a sealed group is shown the safe cell', () => {
  const position = { mines: 3, view: ['##', '11', '00', '22', '##', '##'] };
  expect(judgeAnswer(position, [{ column: 0, row: 0 }]).safe.cell.row).toBe(5);
});

test('a mistake keeps only the flags that can be proved', () => {
  const record = recordOf('..*..*.', reveal(0), reveal(3), mark(2), mark(6), reveal(5));
  expect(puzzleOfLoss(record)).toMatchObject({
    position: { view: ['01#1###'] },
    safe: [4],
    flags: [2],
  });
});
