import { tap } from 'rxjs';
import { expect, test } from 'vitest';
import { marbles } from '../../test/support/marbles.ts';
import { LEAK, leaksOf, mark, MIDDLE, minesOf, newGame, pause, resume, reveal } from '../games.ts';
import { idlePausesOf } from './idle-pause.ts';

const IDLE_FRAMES = 4;
const MOVES = {
  r: () => reveal(MIDDLE),
  m: () => mark(0),
  p: () => pause,
  u: () => resume,
  x: (game) => reveal(minesOf(game).at(-1)),
};

// The moves reveal (r), mark (m), pause (p), resume (u) and hit a mine (x).
// prettier-ignore
test.each([
  ['each move starts the wait again',  '-r--m-------u------',
                                       '--------p-------p--'],
  ['a game that has not begun waits',  '-m-------r-----',
                                       '-------------p-'],
  ['a paused game starts no timer',    '-r-p-------u----',
                                       '---------------p'],
  ['a finished game starts no timer',  '-r-----u-x-------',
                                       '-----p-----------'],
])('%s', (_, moves, pauses) =>
  marbles(({ hot, expectObservable }) => {
    const game = newGame();
    hot(moves).subscribe((letter) => game.play(MOVES[letter](game)));
    const pause$ = idlePausesOf(game.turn$, IDLE_FRAMES).pipe(tap((move) => game.play(move)));
    // It ends in frame 30, or an answer that pauses a paused game would go on for ever.
    expectObservable(pause$, '^ 29ms !').toBe(pauses, { p: pause });
  })(),
);

test('the inputs are released when the output is unsubscribed from', () => {
  expect(
    leaksOf(({ turn$ }) => idlePausesOf(turn$, 1000)),
    LEAK,
  ).toBe(0);
});
