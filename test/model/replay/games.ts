import fc from 'fast-check';
import { Game } from '../../../src/model/game.ts';
import { layoutOf, minesIn } from '../../../src/model/minefield.ts';
import { seededRandom } from '../../../src/model/random.ts';

function played(layout, moves, rules) {
  let now = 0;
  const game = Game.fromLayout(layout, { now: () => now, random: seededRandom(0) }, rules);
  for (const { at, ...move } of moves) {
    now = at;
    game.play(move);
  }
  return game.record;
}

/** A record from moves such as `reveal 4 250, pause 300, chord - 900`: kind, cell and time. */
export function recordOf(layout, text, rules) {
  const moves = text.split(', ').map((words) => {
    const [kind, ...numbers] = words.split(' ');
    const at = Number(numbers.pop());
    const [cell] = numbers;
    return cell ? { kind, at, cell: cell === '-' ? null : Number(cell) } : { kind, at };
  });
  return played(layout, moves, rules);
}

/** Boards up to so many cells a side, from bare to crowded. The first cell is always safe. */
export const layoutsUpTo = (side) =>
  fc
    .tuple(fc.integer({ min: 1, max: side }), fc.integer({ min: 1, max: side }), fc.nat())
    .map(([columns, rows, seed]) => {
      const random = seededRandom(seed);
      const density = random() * 0.35;
      return layoutOf({ columns, rows }, (index) => index > 0 && random() < density);
    });

export const anyLayout = layoutsUpTo(5);

const anyRules = fc.record({
  questionMarks: fc.boolean(),
  questionsGuard: fc.boolean(),
  clickChords: fc.boolean(),
});
const anyKind = fc.constantFrom('reveal', 'mark', 'mark', 'mark', 'flag', 'chord');
const anyStep = fc.tuple(anyKind, fc.option(fc.nat(24), { freq: 20 }), fc.nat(9));

/** A game by a player who mostly, but not always, marks a mine instead of revealing it. */
export const anyRecord = fc
  .tuple(anyLayout, anyRules, fc.array(anyStep, { minLength: 10, maxLength: 60 }))
  .map(([layout, rules, steps]) => {
    const isMine = minesIn(layout);
    const moves = steps.map(([kind, place, luck], index) => {
      const cell = place === null ? null : place % isMine.length;
      const isSpared = kind === 'reveal' && isMine[cell] && luck > 0;
      return { kind: isSpared ? 'mark' : kind, cell, at: 123 * index };
    });
    return played(layout, moves, rules);
  });
