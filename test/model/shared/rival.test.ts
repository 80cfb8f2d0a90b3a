import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPace, writePace } from '../../../src/model/formats/pace.ts';
import { Game } from '../../../src/model/game.ts';
import { seededRandom } from '../../../src/model/random.ts';
import { anatomyOf, solvedBbbvOf } from '../../../src/model/records/measures.ts';
import { resampled, splitsOf } from '../../../src/model/records/splits.ts';
import { PRESETS } from '../../../src/model/shared/presets.ts';
import { paceOf, rivalAsLink, rivalInLink } from '../../../src/model/shared/rival.ts';

const read = (link) => rivalInLink(new URLSearchParams(link));

/** Wins in a random order, and notes the time whenever the solved 3BV goes up. */
function win(field, seed) {
  const random = seededRandom(seed);
  let now = 0;
  const game = new Game(field, { now: () => now, random });
  game.play({ kind: 'reveal', cell: 0 });
  const anatomy = anatomyOf(game.board.layout);
  const noted = [];
  for (;;) {
    const solved = solvedBbbvOf(anatomy, (cell) => game.cells[cell].clicked);
    while (noted.length < solved) noted.push(now);
    if (game.status === 'won') return { game, noted };
    const safe = [...game.cells.keys()].filter(
      (cell) => !game.cells[cell].clicked && game.cells[cell].content !== 'mine',
    );
    now += Math.floor(random() * 900);
    game.play({ kind: 'reveal', cell: safe[Math.floor(random() * safe.length)] });
  }
}

test('the splits are the times at which the solved 3BV went up, and a pace keeps them', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const { game, noted } = win(PRESETS.beginner, seed);
      expect(splitsOf(game.record)).toEqual(noted);
      const kept = readPace(paceOf(game.record, 'save'), game.elapsedMs);
      expect([kept.length, kept.at(-1)]).toEqual([noted.length, game.elapsedMs]);
      const errors = kept.map((at, index) => Math.abs(at - noted[index]));
      expect(Math.max(...errors)).toBeLessThanOrEqual(game.elapsedMs / 2000 + 1);
    }),
    { numRuns: 25 },
  );
});

test('an Expert win adds under 100 characters to a link, and stays close to its course', () => {
  const { game, noted } = win(PRESETS.expert, 1);
  const link = rivalAsLink({ beatMs: game.elapsedMs, pace: paceOf(game.record, 'link') });
  expect(link.length).toBeLessThan(100);
  const { beatMs, pace } = read(link);
  const splits = resampled(readPace(pace, beatMs), noted.length);
  const errors = splits.map((at, index) => Math.abs(at - noted[index]));
  expect([splits.at(-1), Math.max(...errors) < beatMs / 25]).toEqual([game.elapsedMs, true]);
});

test('version 1 reads as it was written', () => {
  expect(readPace('1.00i0zz.3', 12_950)).toEqual([0, 6480, 12_950]);
  expect(writePace([0, 6480, 12_950])).toBe('1.00i0zz.3');
  expect(readPace(writePace([0]), 0)).toEqual([0]);
});

test('a link may have no rival, or the time alone', () => {
  expect([read(''), read('beat=45120')]).toEqual([{}, { beatMs: 45_120 }]);
});

test.each(
  [
    ['beat=-5', /time to beat must be/],
    ['pace=1.00i0zz.3', /needs its time/],
    ['beat=5&pace=', /cut off/],
    ['beat=5&pace=1.00i0zz', /cut off/],
    ['beat=5&pace=1.00zz.3', /cut off/],
    ['beat=5&pace=1.i000zz.3', /mistyped/],
    ['beat=5&pace=1.00i0zy.3', /mistyped/],
    [`beat=5&pace=1.${'zz'.repeat(1000)}.1000`, /mistyped/],
    ['beat=5&pace=2.anything', /newer Marblesweeper/],
  ].map(([link, reason]) => [link.slice(0, 30), link, reason]),
)('%s is refused', (_, link, reason) => {
  expect(() => read(link)).toThrow(reason);
});
