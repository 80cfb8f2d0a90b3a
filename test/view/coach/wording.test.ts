import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { advise } from '../../../src/model/solver/advice.ts';
import { percent, shortPercent } from '../../../src/model/shared/percent.ts';
import { pointsShowing, positionOf } from '../../../src/model/shared/position.ts';
import { hintMessage, lossMessage } from '../../../src/view/coach/wording.ts';
import { beforeLoss, openedByLoss } from '../../../src/model/records/undo.ts';
import { judgeMove } from '../../../src/model/solver/coach.ts';
import { flag, played } from '../../model/coach/support.ts';

// Opening the first cell shows 0 1 #, so the third is a mine. The fourth to sixth hold one more.
const STRIP = ['..*.*.'];
// Opening the first cell shows 0 1 # over 0 1 #: one mine in two cells, and none in the last two.
const PAIR = ['..*.', '....'];

const hint = (game, grade) =>
  hintMessage(game.field, { grade, advice: advise(positionOf(game), pointsShowing(game, 'flag')) });
function verdict(game) {
  const before = beforeLoss(game);
  return lossMessage(game, judgeMove(positionOf(before), openedByLoss(before, game)));
}

describe('a hint', () => {
  it('gives away no more than its grade', () => {
    const game = played(PAIR, 0);
    expect(hint(game, 'whether')).toEqual({
      headline: 'There is a safe move.',
      prompt: 'Ask again to see where to look.',
    });
    const where = hint(game, 'where');
    expect([where.headline, where.answer, where.proof]).toEqual([
      'Look at the mine count.',
      undefined,
      undefined,
    ]);
    expect(where.still.numbers).toHaveLength(1);
    expect(hint(game, 'why')).toMatchObject({
      answer: { cell: 3, is: 'safe' },
      proof: { pattern: 'mine-count' },
    });
  });

  it('points out a flag that is provably wrong', () => {
    expect(hint(played(PAIR, 0, flag(7)), 'why')).toMatchObject({
      headline: 'The ticked flag is wrong.',
      answer: { cell: 7 },
    });
  });

  it('says nothing of a flag that only the layout shows to be wrong', () => {
    expect(hint(played(PAIR, 0, flag(6)), 'why')).toEqual(hint(played(PAIR, 0), 'why'));
  });

  it('gives the best guess at once if no cell is safe', () => {
    const { headline, answer } = hint(played(STRIP, 0), 'whether');
    expect(headline).toMatch(/^No cell is provably safe\..* is 33\.3\s%\.$/);
    expect([3, 4, 5]).toContain(answer.cell);
  });
});

describe('a verdict', () => {
  it('proves a provable mine', () => {
    expect(verdict(played(STRIP, 0, 2))).toMatchObject({
      headline: 'That was a provable mine.',
      answer: { cell: 2, is: 'mine' },
      proof: { pattern: 'basic', clues: [{ column: 1, row: 0 }] },
    });
  });

  it('shows the safe cell that a guess passed over', () => {
    const { headline, answer } = verdict(played(['*...'], 1, 0));
    expect(headline).toMatch(/^That was an avoidable guess\. Its chance of a mine was 50\s%/);
    expect(answer).toEqual({ cell: 3, is: 'safe' });
  });

  it('blames a fatal chord on its flag, and gives the chance of the whole chord', () => {
    const game = played(['*....', '.....', '.....', '....*'], 6, flag(1), 6);
    expect(verdict(game).headline).toMatch(/^A flag was wrong\..* chord’s .* was 87\.5\s%/);
  });

  it('judges a first click', () => {
    expect(verdict(played(['*.'], 0)).headline).toMatch(/forced .* 50\s%, the best on offer\.$/);
  });

  it('sets a forced guess against a better one', () => {
    const { headline, answer } = verdict(played(['*....*.'], 1, 0));
    expect(headline).toMatch(
      /^That was a forced guess\. .* was 50\s%; the best on offer was 25\s%/,
    );
    expect([3, 4, 5, 6]).toContain(answer.cell);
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
