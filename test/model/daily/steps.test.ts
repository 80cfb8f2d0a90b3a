import { test } from 'vitest';
import { stepsOf } from '../../../src/model/daily/steps.ts';
import { gameOn, mark, reveal } from '../../support/games.ts';
import { marbles } from '../../support/marbles.ts';

const MOVES = { m: mark(1), r: reveal(0), w: reveal(2) };
const STEPS = {
  f: { role: 'first' },
  p: { role: 'first', outcome: 'playing' },
  h: { role: 'extra', outcome: 'helped' },
  e: { role: 'extra' },
  b: { role: 'behind' },
};

test(
  'help ends the first attempt, and the rest of the game is practice',
  marbles(({ hot, expectObservable, now }) => {
    const move$ = hot('  --r-m---m-m-w', MOVES);
    const helped$ = hot('------h------');
    const step$ = '      f-p-p-h-e-e-(e|)';
    const game = gameOn('.*.');
    move$.subscribe((move) => game.play(move));
    const roleNow = () => (now() <= 6 ? 'first' : 'extra');
    expectObservable(stepsOf(game, helped$, roleNow)).toBe(step$, STEPS);
  }),
);

test(
  'a game that another tab has overtaken is followed no further',
  marbles(({ hot, expectObservable, now }) => {
    const move$ = hot('--r-m-m', MOVES);
    const step$ = '    f-p-(b|)';
    const game = gameOn('.*.');
    move$.subscribe((move) => game.play(move));
    const roleNow = () => (now() < 4 ? 'first' : 'behind');
    expectObservable(stepsOf(game, hot('-'), roleNow)).toBe(step$, STEPS);
  }),
);
