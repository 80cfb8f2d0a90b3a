import { map, of } from 'rxjs';
import { describe, expect, it } from 'vitest';
import { autoMovesOf } from '../../../src/model/coach/auto-player.ts';
import { hintsOf } from '../../../src/model/coach/hints.ts';
import { isProtected } from '../../../src/model/coach/requests.ts';
import { visibleSceneOf } from '../../../src/model/coach/visible-scene.ts';
import { Game } from '../../../src/model/game.ts';
import { PRESETS } from '../../../src/model/shared/presets.ts';
import { marbles } from '../../support/marbles.ts';
import { flag, inputs, played } from './support.ts';

const SETUP = { columns: 4, rows: 1, mines: 1, layout: ['.*..'] };

describe('visibleSceneOf', () => {
  it(
    'follows each change, and hides a game that is paused or out of sight',
    marbles(({ cold, hot, expectObservable }) => {
      const game = new Game(SETUP, inputs);
      const moves = {
        m: { kind: 'reveal', cell: 0 },
        w: { kind: 'chord', cell: 3 },
        p: { kind: 'pause' },
        r: { kind: 'resume' },
      };
      const liveGame$ = cold('g---------n-g', { g: game, n: null });
      const move$ = hot('     --m-w-p-r----', moves);
      const expected = '      g-g---n-g-n-g';
      move$.subscribe((move) => game.play(move));
      const isGame$ = visibleSceneOf(liveGame$).pipe(map((visible) => visible && visible === game));
      expectObservable(isGame$).toBe(expected, { g: true, n: null });
    }),
  );
});

describe('isProtected', () => {
  it.each([
    [PRESETS.beginner, true],
    [{ ...PRESETS.beginner, rules: { firstClick: 'none' } }, false],
    [{ ...PRESETS.beginner, rules: { firstClick: 'none' }, mode: 'no-guess' }, true],
    [SETUP, false],
  ])('%j: %s', (setup, expected) => {
    expect(isProtected(new Game(setup, inputs))).toBe(expected);
  });
});

describe('hintsOf', () => {
  const advice = { kind: 'safe' };
  const hints = {
    n: null,
    1: { grade: 'whether', advice },
    2: { grade: 'where', advice },
    3: { grade: 'why', advice },
  };

  it(
    'gives a grade for each press, and starts again at a change',
    marbles(({ cold, hot, expectObservable, expectSubscriptions }) => {
      const game$ = cold('m----------m--m-----');
      const press$ = hot('  -p---p-p-p--p--p----');
      const expected = '    n---12-3---n--n---1-';
      const asked = ['      -^---------!', '12ms ^-!', '15ms ^'];
      const advice$ = cold('---a', { a: advice });
      expectObservable(hintsOf(game$, press$, advice$)).toBe(expected, hints);
      expectSubscriptions(advice$.subscriptions).toBe(asked);
    }),
  );

  it(
    'counts the presses that come before the answer',
    marbles(({ cold, hot, expectObservable }) => {
      const hints$ = hintsOf(cold('m'), hot('-ppp'), cold('----a', { a: advice }));
      expectObservable(hints$).toBe('n----3', hints);
    }),
  );

  it(
    'passes on an error of the solver',
    marbles(({ cold, hot, expectObservable }) => {
      expectObservable(hintsOf(cold('m'), hot('-p'), cold('--#'))).toBe('n--#', hints);
    }),
  );
});

describe('autoMovesOf', () => {
  const games = { g: played(['.*..'], 0), n: null, e: played(['.*..'], 1) };
  const reveal = { kind: 'reveal', cell: 3 };

  it(
    'moves after each change, waits while out of sight, and stops at the end',
    marbles(({ cold, expectObservable }) => {
      const game$ = cold('g----g-n--g----e', games);
      const expected = '    ---m---------m-|';
      const moves$ = autoMovesOf(game$, of(3), () => cold('-(p|)', { p: reveal }));
      expectObservable(moves$).toBe(expected, { m: reveal });
    }),
  );

  it(
    'takes up a new speed at once, and waits for a slow plan',
    marbles(({ cold, expectObservable }) => {
      const waitMs$ = cold('s-f', { s: 1000, f: 1 });
      const moves$ = autoMovesOf(cold('g', games), waitMs$, () => cold('---(p|)', { p: reveal }));
      expectObservable(moves$).toBe('-----m', { m: reveal });
    }),
  );

  it(
    'first takes off a mark that is in the way',
    marbles(({ cold, expectObservable }) => {
      const game$ = cold('g', { g: played(['.*..'], 0, flag(3)) });
      expectObservable(autoMovesOf(game$, of(1), () => of(reveal))).toBe('-m', { m: flag(3) });
    }),
  );
});
