import { map, tap } from 'rxjs';
import { test } from 'vitest';
import { pausesWhile } from '../../../src/model/input/pauses.ts';
import { BOOLEANS, marbles } from '../../support/marbles.ts';

// prettier-ignore
test.each([
  ['playing', 'classic', '-p---r-p'],
  ['paused',  'classic', '-------'],
  ['ready',   'classic', '-------'],
  ['playing', 'ranked',  '-------'],
])('a dialog, and then another tab, over a game that is %s and %s gives %s', (status, mode, expected) =>
  marbles(({ hot, expectObservable }) => {
    const game = { status, mode };
    const move$ = pausesWhile(hot('-t-t-f-', BOOLEANS), hot('-------l'), game).pipe(
      map(({ kind }) => kind),
      tap((kind) => (game.status = kind === 'pause' ? 'paused' : 'playing')),
    );
    expectObservable(move$).toBe(expected, { p: 'pause', r: 'resume' });
  })(),
);
