import { test } from 'vitest';
import { secondsOf, ticksOf } from '../../src/model/timer.ts';
import { gameOn, pause, resume, reveal } from '../support/games.ts';
import { marbles } from '../support/marbles.ts';

const STATUSES = { r: 'ready', p: 'playing', z: 'paused', w: 'won', l: 'lost' };

test(
  'the interval runs only while the game is being played',
  marbles(({ cold, hot, expectObservable, expectSubscriptions }) => {
    const status = '   r--p--------w---';
    const running = '  ---^--------!---';
    const ticks = '    -------t---t----';
    const interval$ = cold('----t---t---t');
    const ticks$ = ticksOf(hot(status, STATUSES), interval$);
    expectObservable(ticks$).toBe(ticks);
    expectSubscriptions(interval$.subscriptions).toBe(running);
  }),
);

test(
  'a pause cancels the interval, and resuming starts another',
  marbles(({ cold, hot, expectObservable, expectSubscriptions }) => {
    const status = '  rp----z---p----w';
    const first = '   -^----!---------';
    const second = '  ----------^----!';
    const ticks = '   -----t--------t-';
    const interval$ = cold('----t---t');
    const ticks$ = ticksOf(hot(status, STATUSES), interval$);
    expectObservable(ticks$).toBe(ticks);
    expectSubscriptions(interval$.subscriptions).toBe([first, second]);
  }),
);

test(
  'a loss stops the interval too',
  marbles(({ cold, hot, expectObservable, expectSubscriptions }) => {
    const status = '   rp-----l---';
    const running = '  -^-----!---';
    const ticks = '    -----t-----';
    const interval$ = cold('----t---t');
    const ticks$ = ticksOf(hot(status, STATUSES), interval$);
    expectObservable(ticks$).toBe(ticks);
    expectSubscriptions(interval$.subscriptions).toBe(running);
  }),
);

test(
  'the seconds are read from the clock, however few ticks there were, and pass 999',
  marbles(({ hot, now, expectObservable }) => {
    const status = '   p 99ms - 49ms w';
    const seconds = '  a 99ms b 49ms c';
    const clockThatRanAway = () => now() * 10_000;
    const seconds$ = secondsOf(hot(status, STATUSES), clockThatRanAway);
    expectObservable(seconds$).toBe(seconds, { a: 0, b: 1000, c: 1500 });
  }),
);

test(
  "a game's clock starts at the first reveal, rests in a pause and stops at the end",
  marbles(({ hot, now, expectObservable }) => {
    const moves = '    5s  a 1499ms        p 9s u 1s            b 5s -';
    const seconds = '  0 4999ms - 999ms 1 499ms - 9s - 499ms 2';
    const game = gameOn('.*.', { now });
    hot(moves, { a: reveal(0), p: pause, u: resume, b: reveal(2) }).subscribe((m) => game.play(m));
    expectObservable(game.seconds$).toBe(seconds, [0, 1, 2]);
  }),
);
