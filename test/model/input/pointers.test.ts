import { map, NEVER } from 'rxjs';
import { test } from 'vitest';
import { pointerMovesOf } from '../../../src/model/input/pointers.ts';
import { mark, reveal } from '../../support/games.ts';
import { BOOLEANS, marbles } from '../../support/marbles.ts';

const isOpen = (cell) => cell === 1;

test(
  'flag mode makes a click on a covered cell a mark, and leaves an open cell its chord',
  marbles(({ hot, expectObservable }) => {
    const moves = { r: reveal(0), m: mark(0), o: reveal(1) };
    const flagMode$ = hot('f---t----', BOOLEANS);
    const click$ = hot('   --r---r-o', moves);
    const expected = '     --r---m-o';
    expectObservable(pointerMovesOf(click$, NEVER, flagMode$, isOpen)).toBe(expected, moves);
  }),
);

test(
  'it does the same to a tap',
  marbles(({ hot, expectObservable }) => {
    const flagMode$ = hot('f---t--', BOOLEANS);
    const gesture$ = hot(' --t---t', { t: { kind: 'tap', cell: 0 } });
    const expected = '     --r---m';
    const kind$ = pointerMovesOf(NEVER, gesture$, flagMode$, isOpen).pipe(map(({ kind }) => kind));
    expectObservable(kind$).toBe(expected, { r: 'reveal', m: 'mark' });
  }),
);
