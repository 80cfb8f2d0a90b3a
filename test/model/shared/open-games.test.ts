import { map } from 'rxjs';
import { test } from 'vitest';
import { canGoBack, openGamesOf } from '../../../src/model/shared/open-games.ts';
import { BOOLEANS, marbles } from '../../support/marbles.ts';

// The reducer never looks inside a game, so a letter stands in for each.
const game = (name, changes) => ({
  game: name,
  id: name,
  standing: 'counts',
  layout: [name],
  isUnderWay: false,
  ...changes,
});
const practice = (name, changes) =>
  game(name, { standing: 'practice', isUnderWay: true, ...changes });
const from = (onBoard) => ({ onBoard, waiting: [], cover: null });
const BEGUN = from(game('a', { isUnderWay: true }));
const COVER = 'puzzle';

const EVENTS = {
  r: { kind: 'reveal', cell: 1, layout: ['a'], isUnderWay: true },
  s: { kind: 'reveal', cell: 0, layout: ['a'], isUnderWay: true },
  w: { kind: 'reveal', cell: 1, layout: ['a'], isUnderWay: false },
  n: { kind: 'new', open: game('c') },
  o: { kind: 'open', open: game('b') },
  p: { kind: 'open', open: practice('p') },
  q: { kind: 'open', open: practice('q') },
  k: { kind: 'back' },
  c: { kind: 'cover', cover: COVER },
  u: { kind: 'uncover', cover: COVER },
};

const onBoardIn = (state$) => state$.pipe(map(({ onBoard }) => onBoard.game));
const waitingIn = (state$) =>
  state$.pipe(map(({ waiting }) => waiting.map(({ game }) => game).join('') || '0'));

test(
  'a link sets a game aside, and a new game gives it up until its first reveal',
  marbles(({ hot, expectObservable }) => {
    const event$ = hot('-r-o-k-n-r', EVENTS);
    const onBoard = '   aa-b-a-c-c';
    const waiting = '   00-a-0-a-0';
    const state$ = openGamesOf(from(game('a')), event$);
    const onBoard$ = onBoardIn(state$);
    expectObservable(onBoard$).toBe(onBoard);
    const waiting$ = waitingIn(state$);
    expectObservable(waiting$).toBe(waiting);
  }),
);

test(
  'two games that are under way take turns',
  marbles(({ hot, expectObservable }) => {
    const event$ = hot('-o-r-k-k', EVENTS);
    const onBoard = '   ab-b-a-b';
    const waiting = '   0a-a-b-a';
    const state$ = openGamesOf(BEGUN, event$);
    const onBoard$ = onBoardIn(state$);
    expectObservable(onBoard$).toBe(onBoard);
    const waiting$ = waitingIn(state$);
    expectObservable(waiting$).toBe(waiting);
  }),
);

test(
  'a game that is over does not wait',
  marbles(({ hot, expectObservable }) => {
    const event$ = hot('-w-o-k', EVENTS);
    const waiting = '   00-0-0';
    const waiting$ = waitingIn(openGamesOf(BEGUN, event$));
    expectObservable(waiting$).toBe(waiting);
  }),
);

test(
  'a run of practice boards leads back to the first game',
  marbles(({ hot, expectObservable }) => {
    const event$ = hot('-p-q-k', EVENTS);
    const onBoard = '   ap-q-a';
    const waiting = '   0a-a-0';
    const state$ = openGamesOf(BEGUN, event$);
    const onBoard$ = onBoardIn(state$);
    expectObservable(onBoard$).toBe(onBoard);
    const waiting$ = waitingIn(state$);
    expectObservable(waiting$).toBe(waiting);
  }),
);

test(
  'going back first uncovers the game, and only then leaves it',
  marbles(({ hot, expectObservable }) => {
    const event$ = hot('-o-r-c-k-k', EVENTS);
    const onBoard = '   ab-b-b-b-a';
    const covered = '   ff-f-t-f-f';
    const state$ = openGamesOf(BEGUN, event$);
    const onBoard$ = onBoardIn(state$);
    expectObservable(onBoard$).toBe(onBoard);
    const covered$ = state$.pipe(map(({ cover }) => cover !== null));
    expectObservable(covered$).toBe(covered, BOOLEANS);
  }),
);

test(
  'a cover offers the way back only to a game that is under way',
  marbles(({ hot, expectObservable }) => {
    const event$ = hot('-c-u-r-c-u', EVENTS);
    const offered = '   ff-f-f-t-f';
    const state$ = openGamesOf(from(game('a')), event$);
    const offered$ = state$.pipe(map(canGoBack));
    expectObservable(offered$).toBe(offered, BOOLEANS);
  }),
);

test(
  'a retry (t) inherits the starting cell (s), and makes the game on its mines practice',
  marbles(({ hot, expectObservable }) => {
    const t = { kind: 'new', open: practice('t', { layout: ['a'] }) };
    const event$ = hot('-t-s-r', { ...EVENTS, t });
    const waiting = '   0p-p-0';
    const state$ = openGamesOf(from({ ...BEGUN.onBoard, start: 0 }), event$);
    const standing$ = state$.pipe(map(({ waiting }) => waiting[0]?.standing ?? 'none'));
    expectObservable(standing$).toBe(waiting, { 0: 'none', p: 'practice' });
  }),
);

test(
  'a stored game waits last (x), can be dropped (d), and keeps its id when it is opened (y)',
  marbles(({ hot, expectObservable }) => {
    const x = { kind: 'restore', open: game('x', { isUnderWay: true, waiting: 'set-aside' }) };
    const y = { kind: 'open', open: game('x', { id: 'another' }) };
    const event$ = hot('-o-x-d-y', { ...EVENTS, x, y, d: { kind: 'drop', game: 'a' } });
    const waiting = '   0a-2-x-0';
    const ids = '       ab-b-b-x';
    const state$ = openGamesOf(BEGUN, event$);
    const waiting$ = waitingIn(state$);
    expectObservable(waiting$).toBe(waiting, { 0: '0', a: 'a', 2: 'ax', x: 'x' });
    const ids$ = state$.pipe(map(({ onBoard }) => onBoard.id));
    expectObservable(ids$).toBe(ids);
  }),
);
