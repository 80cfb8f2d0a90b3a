import { expect, test } from 'vitest';
import { standingsOf } from '../../../src/model/daily/standings.ts';
import { gameOn, mark, reveal } from '../../support/games.ts';
import { marbles } from '../../support/marbles.ts';

const MOVES = { m: mark(1), r: reveal(0), w: reveal(2) };
const STANDINGS = { f: 'first', p: 'practice', b: 'behind' };

test(
  'help ends the first attempt, and the rest of the game is practice',
  marbles(({ hot, expectObservable, flush }) => {
    const move$ = hot('  --r-m---m-m-w', MOVES);
    const helped$ = hot('------h------');
    const standing = '   f-----p-----(p|)';
    const [game, recorded] = [gameOn('.*.'), []];
    move$.subscribe((move) => game.play(move));
    const now = () => (recorded.includes('helped') ? 'practice' : 'first');
    const standing$ = standingsOf(game, helped$, now, (outcome) => recorded.push(outcome));
    expectObservable(standing$).toBe(standing, STANDINGS);
    flush();
    expect(recorded).toEqual(['playing', 'playing', 'helped']);
  }),
);

test(
  'a game that another tab has overtaken is followed no further',
  marbles(({ hot, expectObservable, now }) => {
    const move$ = hot('--r-m-m', MOVES);
    const standing = ' f---(b|)';
    const game = gameOn('.*.');
    move$.subscribe((move) => game.play(move));
    const standingNow = () => (now() < 4 ? 'first' : 'behind');
    const standing$ = standingsOf(game, hot('-'), standingNow, () => {});
    expectObservable(standing$).toBe(standing, STANDINGS);
  }),
);
