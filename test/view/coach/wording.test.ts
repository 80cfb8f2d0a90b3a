import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { advise } from '../../../src/model/solver/advice.ts';
import { percent, shortPercent } from '../../../src/model/shared/percent.ts';
import { pointsShowing, positionOf } from '../../../src/model/coach/visible-game.ts';
import { hintMessage, verdictMessage } from '../../../src/view/coach/wording.ts';
import { beforeLoss } from '../../../src/model/coach/undo.ts';
import { judgeMove } from '../../../src/model/solver/coach.ts';
import { flag, played } from '../../model/coach/support.ts';

// Opening the first cell shows 0 1 #, so the third is a mine. The fourth to sixth hold one more.
const STRIP = ['..*.*.'];
// Opening the first cell shows 0 1 # over 0 1 #: one mine in two cells, and none in the last two.
const PAIR = ['..*.', '....'];

const hint = (game, grade) =>
  hintMessage(game, { grade, advice: advise(positionOf(game), pointsShowing(game, 'flag')) });
const verdict = (game) =>
  verdictMessage(game, judgeMove(positionOf(beforeLoss(game)), pointsShowing(game, 'mine-hit')));

describe('a hint', () => {
  it('gives away no more than its grade', () => {
    const game = played(PAIR, 0);
    expect(hint(game, 'whether')).toEqual({
      headline: 'There is a safe move.',
      prompt: 'Ask again to see where.',
    });
    expect(hint(game, 'where')).toEqual({
      headline: 'The cell at row 1, column 4 is safe.',
      prompt: 'Ask again to see why.',
      target: { cell: 3, is: 'safe' },
    });
    const { steps, clues } = hint(game, 'why');
    expect(steps.at(-1)).toContain('row 1, column 4 is safe');
    expect(clues).toHaveLength(1);
  });

  it('points out a flag that is provably wrong', () => {
    expect(hint(played(PAIR, 0, flag(7)), 'where').headline).toBe(
      'The flag at row 2, column 4 is wrong: that cell is safe.',
    );
  });

  it('says nothing of a flag that only the layout shows to be wrong', () => {
    expect(hint(played(PAIR, 0, flag(6)), 'why')).toEqual(hint(played(PAIR, 0), 'why'));
  });

  it('gives the best guess at once if no cell is safe', () => {
    const { headline, target } = hint(played(STRIP, 0), 'whether');
    expect(headline).toMatch(/^No cell is provably safe\..* is 33\.3 %\.$/);
    expect([3, 4, 5]).toContain(target.cell);
  });
});

describe('a verdict', () => {
  it('proves a provable mine', () => {
    expect(verdict(played(STRIP, 0, 2))).toMatchObject({
      headline: 'That was a provable mine.',
      steps: [expect.stringContaining('row 1, column 3 is a mine')],
      target: { cell: 2, is: 'mine' },
      clues: [1],
    });
  });

  it('shows the safe cell that a guess passed over', () => {
    expect(verdict(played(PAIR, 0, 2)).headline).toBe(
      'That was an avoidable guess. Its chance of a mine was 50 %, while row 1, column 4 was provably safe.',
    );
  });

  it('blames a fatal chord on its flag', () => {
    expect(verdict(played(PAIR, 0, flag(6), 1)).headline).toMatch(
      /^Your chord trusted a wrong flag\. That was an avoidable guess\./,
    );
  });

  it('judges a first click', () => {
    expect(verdict(played(['*.'], 0))).toEqual({
      headline: 'That was a forced guess. Its chance of a mine was 50 %, the best on offer.',
    });
  });

  it('sets a forced guess against a better one', () => {
    expect(verdict(played(['*....*.'], 1, 0)).headline).toMatch(
      /^That was a forced guess\. .* was 50 %; the best on offer was 25 %, at row 1, column [4-7]\.$/,
    );
  });
});

describe('percentages', () => {
  it.each([
    [0, '0 %', '0'],
    [1e-12, 'less than 0.1 %', '<1'],
    [0.004, '0.4 %', '<1'],
    [2 / 3, '66.7 %', '67'],
    [0.996, '99.6 %', '>99'],
    [1 - 1e-12, 'more than 99.9 %', '>99'],
    [1, '100 %', '100'],
  ])('%d reads as %s, or %s', (chance, long, short) => {
    expect([percent(chance), shortPercent(chance)]).toEqual([long, short]);
  });

  it('never make an uncertain cell look certain', () => {
    const small = fc.double({ min: 1e-15, max: 0.5, noNaN: true });
    fc.assert(
      fc.property(small, (chance) => {
        for (const text of [chance, 1 - chance].flatMap((c) => [percent(c), shortPercent(c)])) {
          expect(text).not.toMatch(/^(0|100)( %)?$/);
        }
      }),
    );
  });
});
