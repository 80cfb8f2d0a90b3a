import { map } from 'rxjs';
import { describe, test } from 'vitest';
import { holdOf, mouseMovesOf } from '../../../src/model/shared/mouse.ts';
import { chord, mark, reveal } from '../../support/games.ts';
import { marbles } from '../../support/marbles.ts';

const [COVERED, OPEN] = [0, 1];
const on = (cell, kind) => ({ kind, cell });

// Capitals go down and small letters come up.
const PRESSES = {
  L: on(COVERED, 'left-down'),
  l: on(COVERED, 'left-up'),
  R: on(COVERED, 'right-down'),
  r: on(COVERED, 'right-up'),
  M: on(COVERED, 'middle-down'),
  m: on(COVERED, 'middle-up'),
  S: on(COVERED, 'shift-left-down'),
  // The left and right buttons again, on an open number.
  A: on(OPEN, 'left-down'),
  a: on(OPEN, 'left-up'),
  B: on(OPEN, 'right-down'),
  b: on(OPEN, 'right-up'),
  '>': on(OPEN, 'move'),
  '<': on(null, 'move'),
  o: on(null, 'left-up'),
  x: on(null, 'cancel'),
};
const MOVES = {
  v: reveal(COVERED),
  m: mark(COVERED),
  c: chord(COVERED),
  V: reveal(OPEN),
  M: mark(OPEN),
  C: chord(OPEN),
  o: reveal(null),
};

// prettier-ignore
describe.each([
  ['a reveal, a mark and a chord',        '-L-l--R-r--L-R-l-r',
                                          '---v--m--------c--'],
  ['a drag reveals where it ends',        '-L->-a',
                                          '-----V'],
  ['left, right; right comes up first',   '-A-B-b-a',
                                          '-----C--'],
  ['right, left; left comes up first',    '-B-A-a-b',
                                          '-----C--'],
  ['right, left; right comes up first',   '-B-A-b-a',
                                          '-----C--'],
  ['the 1.5 click flags, then chords',    '-R->-A-a-b',
                                          '-m-----C--'],
  ['one held, the other chords each time','-B-A-a-A-a-b',
                                          '-----C---C--'],
  ['the middle button chords',            '-M-m',
                                          '---c'],
  ['Shift + left chords, just that once', '-S-l-L-l',
                                          '---c---v'],
  ['a lone right click on a number',      '-B-r',
                                          '---M'],
  ['a release off the board',             '-L-<-o',
                                          '-----o'],
  ['a release with no press',             '-l-r',
                                          '----'],
  ['a lost focus forgets the buttons',    '-B-x-L-l',
                                          '-------v'],
  ['the end',                             '-L-|',
                                          '---|'],
  ['an error',                            '-L-#',
                                          '---#'],
])('%s', (_, presses, moves) => {
  test(`${presses} gives ${moves}`, marbles(({ hot, expectObservable }) => {
    const move$ = mouseMovesOf(hot(presses, PRESSES), (cell) => cell === OPEN);
    expectObservable(move$).toBe(moves, MOVES);
  }));
});

test(
  'the pressed look follows the pointer, widens for a chord, and never stays behind',
  marbles(({ hot, expectObservable }) => {
    const presses = '  -L->-B-b-a-L-<-o-M-x';
    const held = '     -0-1-W-n---0-n---w-n';
    const symbolOf = (hold) =>
      hold ? (hold.withNeighbours ? ['w', 'W'][hold.cell] : String(hold.cell)) : 'n';
    expectObservable(holdOf(hot(presses, PRESSES)).pipe(map(symbolOf))).toBe(held);
  }),
);
