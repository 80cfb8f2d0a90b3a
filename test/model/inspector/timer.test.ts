import { expect, test } from 'vitest';
import { Trace } from '../../../src/model/inspector/trace.ts';
import { gameOn, pause, resume, reveal } from '../../support/games.ts';
import { marbles } from '../../support/marbles.ts';

test(
  'the interval is seen to start, tick and be cancelled',
  marbles(({ hot, now, flush }) => {
    const game = gameOn('.*.', { now });
    const trace = new Trace(game.record);
    trace.follow(game);
    const move$ = hot('a 1249ms p 5s u 349ms c', {
      a: reveal(0),
      p: pause,
      u: resume,
      c: reveal(2),
    });
    move$.subscribe((move) => game.play(move));
    flush();
    const timer = trace.emissions.filter(({ lane }) =>
      ['interval', 'ticks', 'seconds'].includes(lane),
    );
    expect(
      timer.map(({ lane, value }) => (lane === 'interval' ? value : `${lane} ${value}`)).join(', '),
    ).toBe(
      'seconds 0, subscribe, ticks 10, seconds 1, ticks 2, unsubscribe, subscribe, ticks 3, unsubscribe',
    );
  }),
);
