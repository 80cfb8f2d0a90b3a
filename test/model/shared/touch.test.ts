import { describe, expect, test } from 'vitest';
import {
  endingsOf,
  gesturesOf,
  ignoreGlideStops,
  moveOfGesture,
} from '../../../src/model/shared/touch.ts';
import { marbles } from '../../support/marbles.ts';

const LONG_PRESS_FRAMES = 4;
const touch = (kind, x = 0, cell = 7) => ({ kind, cell, x, y: 0 });
const TOUCHES = {
  d: touch('down'),
  u: touch('up'),
  w: touch('move', 6),
  s: touch('move', 30),
  U: touch('up', 30),
  2: touch('second-finger'),
  x: touch('cancel'),
  c: touch('context-menu'),
  o: touch('down', 0, null),
};
const GESTURES = { t: { kind: 'tap', cell: 7 }, l: { kind: 'long-press', cell: 7 } };

// prettier-ignore
describe.each([
  ['a tap, a long press and a slide',    '-d-u--d------u--d-s-u',
                                         '---t------l----------'],
  ['a wobble is still a tap',            '-dwu',
                                         '---t'],
  ['a slide that comes back',            '-dsw-----u',
                                         '----------'],
  ['a flick with no move in between',    '-d-U',
                                         '----'],
  ['a second finger',                    '-d2------uu',
                                         '-----------'],
  ['a pan that the browser takes over',  '-dx-------',
                                         '----------'],
  ["Android's menu after the timer",     '-d-----c-u',
                                         '-----l----'],
  ["Android's menu before the timer",    '-d-c-----u',
                                         '---l------'],
  ['a touch that began off the board',   '-o-u',
                                         '----'],
])('%s', (_, touches, gestures) => {
  test(`${touches} gives ${gestures}`, marbles(({ hot, expectObservable }) => {
    const gesture$ = gesturesOf(hot(touches, TOUCHES), LONG_PRESS_FRAMES);
    expectObservable(gesture$).toBe(gestures, GESTURES);
  }));
});

test(
  'a touch ends in a lift, or in a pan by a slide, a second finger or the browser',
  marbles(({ hot, expectObservable }) => {
    const touch$ = hot('-d---u--d---s-u-dwcu-d2u-dx', TOUCHES);
    const expected = '  -----l------p------l--p---p';
    expectObservable(endingsOf(touch$)).toBe(expected, { l: 'lift', p: 'pan' });
  }),
);

test(
  'a finger that stops a gliding board is on no cell',
  marbles(({ hot, expectObservable }) => {
    const touch$ = hot(' dx---d 200ms d', TOUCHES);
    const scroll$ = hot('--sss- 200ms -');
    const expected = '   dx---o 200ms d';
    expectObservable(ignoreGlideStops(touch$, scroll$)).toBe(expected, TOUCHES);
  }),
);

test(
  'a scroll that no pan began is no glide',
  marbles(({ hot, expectObservable }) => {
    const touch$ = hot(' --du--d', TOUCHES);
    const scroll$ = hot('-s---s-');
    expectObservable(ignoreGlideStops(touch$, scroll$)).toBe('--du--d', TOUCHES);
  }),
);

test.each([
  ['tap', 'covered', 'off', 'reveal'],
  ['long-press', 'covered', 'off', 'mark'],
  ['tap', 'covered', 'on', 'mark'],
  ['long-press', 'covered', 'on', 'reveal'],
  ['tap', 'open', 'off', 'chord'],
  ['tap', 'open', 'on', 'chord'],
])('a %s on a cell that is %s, with flag mode %s, is a %s', (kind, state, flagMode, move) => {
  const made = moveOfGesture({ kind, cell: 7 }, state === 'open', flagMode === 'on');
  expect(made).toEqual({ kind: move, cell: 7 });
});
