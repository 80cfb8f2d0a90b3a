import { Subscription } from 'rxjs';
import { expect, test } from 'vitest';
import { bindAll, bindLatest } from '../../src/model/binding.ts';
import { marbles } from '../support/marbles.ts';

test(
  'bindLatest lets go of one binding as it makes the next, and of the last at the end',
  marbles(({ cold, hot, expectObservable, expectSubscriptions }) => {
    const first$ = cold('-');
    const second$ = cold('-');
    const game$ = hot('  -a--b----', { a: 'the first game', b: 'the second game' });
    const mounted = '    ^-------!';
    const first = '      -^--!----';
    const second = '     ----^---!';
    const bind = (game) => (game === 'the first game' ? first$ : second$).subscribe();
    const bound$ = game$.pipe(bindLatest(bind));
    expectObservable(bound$, mounted).toBe('-');
    expectSubscriptions(first$.subscriptions).toBe(first);
    expectSubscriptions(second$.subscriptions).toBe(second);
  }),
);

test(
  'bindLatest lets go when its source fails, and passes the error on',
  marbles(({ cold, hot, expectObservable, expectSubscriptions }) => {
    const face$ = cold('-');
    const game$ = hot('  -a--#');
    const bound = '      -^--!';
    const expected = '   ----#';
    const bound$ = game$.pipe(bindLatest(() => face$.subscribe()));
    expectObservable(bound$).toBe(expected);
    expectSubscriptions(face$.subscriptions).toBe(bound);
  }),
);

test(
  'the last binding of bindLatest outlasts a source that completes',
  marbles(({ cold, hot, expectObservable, expectSubscriptions }) => {
    const face$ = cold('-');
    const game$ = hot('  -a-|');
    const mounted = '    ^-----!';
    const bound = '      -^----!';
    expectObservable(game$.pipe(bindLatest(() => face$.subscribe())), mounted).toBe('-');
    expectSubscriptions(face$.subscriptions).toBe(bound);
  }),
);

test('bindAll lets go in the order given', () => {
  const ended = [];
  const all = bindAll(new Subscription(() => ended.push('first')), undefined, () =>
    ended.push('second'),
  );
  expect(ended).toEqual([]);
  all.unsubscribe();
  expect(ended).toEqual(['first', 'second']);
});
