import { expect, test } from 'vitest';
import { Watcher } from '../../../src/model/shared/watcher.ts';
import { marbles } from '../../support/marbles.ts';

test(
  'a watched stream is the same stream, with no subscription added',
  marbles(({ cold, expectObservable, expectSubscriptions, flush }) => {
    const { watch, heard$, latest } = new Watcher();
    const source$ = cold('-a-b-|');
    expectObservable(heard$).toBe('-a-b', {
      a: { name: 'x$', value: 'a' },
      b: { name: 'x$', value: 'b' },
    });
    expectObservable(watch('x$', source$)).toBe('-a-b-|');
    expectSubscriptions(source$.subscriptions).toBe('^----!');
    flush();
    expect([...latest]).toEqual([['x$', null]]);
  }),
);
