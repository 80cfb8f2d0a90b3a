import { test } from 'vitest';
import { cuesOf } from '../../../src/model/shared/cues.ts';
import { gameOn, mark, reveal } from '../../support/games.ts';
import { marbles } from '../../support/marbles.ts';

const MOVES = { o: reveal(0), m: mark(6), x: reveal(6), l: reveal(4), w: reveal(5) };
const CUES = { r: 'reveal', m: 'mark', l: 'lost', w: 'won' };

const sounds = (moves, cues) =>
  marbles(({ hot, expectObservable }) => {
    const game = gameOn('....*.*');
    hot(moves, MOVES).subscribe((move) => game.play(move));
    expectObservable(cuesOf(game.turn$)).toBe(cues, CUES);
  });

// prettier-ignore
test('a flood is one cue, and a wasted click is none', sounds('-o-m-x-l',
                                                              '-r-m---l'));
// prettier-ignore
test('a win has its tune alone, and then there is silence', sounds('-o-w-m-l',
                                                                   '-r-w----'));
