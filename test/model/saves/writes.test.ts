import { map, of, Subject, timer } from 'rxjs';
import { test } from 'vitest';
import { writeTo } from '../../../src/model/saves/writes.ts';
import { marbles } from '../../support/marbles.ts';

const saveOf = (letter, id, state = 'open', status = 'playing') => ({
  letter,
  game: { status },
  saved: { id, state },
});
const SAVES = {
  a: saveOf('a', 1),
  b: saveOf('b', 1),
  c: saveOf('c', 1),
  x: saveOf('x', 2),
  z: saveOf('z', 2, 'closed', 'lost'),
};

/** A write takes three frames, and the first `refusals` fail. One that fails shows as f. */
function stores({ refusals = 0, ready$ = of(null) } = {}) {
  const local$ = new Subject();
  const write = writeTo({
    toLocalStorage: (save) => (local$.next(save.letter), { ...save }),
    whenReady: () => ready$,
    toDatabase: () => timer(3).pipe(map(() => refusals-- <= 0)),
  });
  const letters = map(({ letter, isInDatabase }) => (isInDatabase ? letter : 'f'));
  return { local$, writesOf: (save$) => save$.pipe(write, letters) };
}

test(
  "a game's writes wait for each other and skip to its newest save, and other games do not wait",
  marbles(({ hot, expectObservable }) => {
    const { local$, writesOf } = stores();
    const save$ = hot('                      -abc-x-----', SAVES);
    expectObservable(local$).toBe('          -abc-x-----');
    expectObservable(writesOf(save$)).toBe(' ----a--cx--');
  }),
);

test(
  'localStorage does not wait for the database to be ready',
  marbles(({ hot, cold, expectObservable }) => {
    const { local$, writesOf } = stores({ ready$: cold('----r') });
    const save$ = hot('                      -a-b-------', SAVES);
    expectObservable(local$).toBe('          -a-b-------');
    expectObservable(writesOf(save$)).toBe(' ----------b');
  }),
);

test(
  'a refused write is tried again every five seconds',
  marbles(({ hot, expectObservable }) => {
    const { writesOf } = stores({ refusals: 2 });
    const save$ = hot('                      a', SAVES);
    expectObservable(writesOf(save$)).toBe(' ---f 5s --f 5s --a');
  }),
);

test(
  'a refused write gives way to a newer save, and is tried sooner when any game closes',
  marbles(({ hot, expectObservable }) => {
    const { writesOf } = stores({ refusals: 2 });
    const save$ = hot('                      a----b----z', SAVES);
    expectObservable(writesOf(save$)).toBe(' ---f----f----(zb)');
  }),
);
