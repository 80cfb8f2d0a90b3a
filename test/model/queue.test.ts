import { identity, Subject, share } from 'rxjs';
import { expect, test } from 'vitest';
import { oneAtATime } from '../../src/model/queue.ts';
import { marbles } from '../support/marbles.ts';

/** What a second subscriber hears, when the first one answers a reveal with a flag. */
function heardThrough(operator) {
  const moves = new Subject();
  const move$ = moves.pipe(operator, share());
  const heard = [];
  move$.subscribe((move) => move === 'reveal' && moves.next('flag'));
  move$.subscribe((move) => heard.push(move));
  moves.next('reveal');
  return heard;
}

test('without the queue, an answer overtakes its cause', () => {
  expect(heardThrough(identity)).toEqual(['flag', 'reveal']);
});

test('with it, everybody hears the moves in order', () => {
  expect(heardThrough(oneAtATime())).toEqual(['reveal', 'flag']);
});

test(
  'it delays nothing, and passes on the end, an error and an unsubscription',
  marbles(({ cold, expectObservable, expectSubscriptions }) => {
    expectObservable(cold('-a-(bc)-|').pipe(oneAtATime())).toBe('-a-(bc)-|');
    expectObservable(cold('-a-#').pipe(oneAtATime())).toBe('-a-#');
    const move$ = cold('-a--b');
    expectObservable(move$.pipe(oneAtATime()), '^-!').toBe('-a');
    expectSubscriptions(move$.subscriptions).toBe('^-!');
  }),
);
