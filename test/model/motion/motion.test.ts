import { expect, test } from 'vitest';
import { motionOf } from '../../../src/model/motion/motion.ts';
import { gameOn, mark, reveal } from '../../support/games.ts';

function motionsOf(layout, ...moves) {
  const game = gameOn(layout);
  const motions = [];
  game.turn$.subscribe((turn) => motions.push(motionOf(turn, game)));
  for (const move of moves) game.play(move);
  return motions;
}

const timesOf = ({ arrivals }) => Object.fromEntries(arrivals.map(({ cell, at }) => [cell, at]));

test('a flood spreads outwards from the click', () => {
  const [flood] = motionsOf('.......*.', reveal(2));
  expect(flood.kind).toBe('flood');
  expect(timesOf(flood)).toEqual({ 0: 60, 1: 30, 2: 0, 3: 30, 4: 60, 5: 90, 6: 120 });
});

test('a flag is planted, but a single cell, a question mark and a wasted click stand still', () => {
  expect(motionsOf('.*.*.', mark(1), mark(1), reveal(0), reveal(0))).toEqual([
    { kind: 'plant', cell: 1 },
    null,
    null,
    null,
  ]);
});

test('mines go off in turn, from the one that was hit', () => {
  const [blast] = motionsOf('*...*.*.', reveal(4));
  expect(timesOf(blast)).toEqual({ 4: 0, 6: 100, 0: 200 });
  expect(timesOf(motionsOf('*.', reveal(0))[0])).toEqual({ 0: 0 });
});

test('a hundred mines take no longer than eight', () => {
  const [blast] = motionsOf(`${'*'.repeat(99)}.`, reveal(0));
  expect(blast.arrivals.at(-1).at).toBe(700);
});

test('a win sweeps every cell', () => {
  expect(timesOf(motionsOf('..*', reveal(0))[0])).toEqual({ 0: 0, 1: 330, 2: 660 });
});
