import { map, of } from 'rxjs';
import { test } from 'vitest';
import { winNewsOf } from '../../../src/model/ranking/wins.ts';
import { marbles } from '../../support/marbles.ts';

const EVENTS = {
  t: { kind: 'typed', name: 'Private' },
  g: { kind: 'typed', name: 'Agreed' },
  a: { kind: 'saved', name: 'Ada' },
  b: { kind: 'saved', name: 'Bob' },
  e: { kind: 'saved', name: '' },
  l: { kind: 'left' },
  x: { kind: 'withdrawn' },
};
const NEWS = { w: 'waiting', s: 'sending', r: 'ranked', b: 'bad-name', x: 'withdrawn' };

function check({ event$, delivery$ = '---(r|)', news$, deliveries }) {
  return marbles(({ cold, hot, expectObservable, expectSubscriptions }) => {
    const answer$ = cold(delivery$, { r: { kind: 'ranked' } });
    const consent$ = of({ agreedName: 'Agreed', isSignedIn: false });
    const actual$ = winNewsOf(hot(event$, EVENTS), consent$, () => answer$);
    expectObservable(actual$.pipe(map(({ kind }) => kind))).toBe(news$, NEWS);
    if (deliveries) expectSubscriptions(answer$.subscriptions).toBe(deliveries);
  });
}

test(
  'a corrected name replaces one on its way',
  check({
    event$: 't--a-b-----b',
    news$: ' w--s-s--r---',
    deliveries: ['---^-!', '-----^--!'],
  }),
);

test(
  'an empty name is no name, and cannot spoil one that was sent',
  check({
    event$: 't-e-a----e',
    news$: ' w-b-s--r--',
  }),
);

test(
  'a win that is left under a name that was not agreed to is never sent',
  check({
    event$: 'g-t-l|',
    news$: ' w-w--|',
    deliveries: [],
  }),
);

test(
  'a win that is left under the agreed name is sent, and the delivery outlasts the game',
  check({
    event$: 'g-l|',
    news$: ' w-s--(r|)',
  }),
);

test(
  'an erased win takes no name',
  check({
    event$: 'g-x-a-l',
    news$: ' w-x----',
    deliveries: [],
  }),
);

test(
  'an error in the delivery is passed on',
  check({
    event$: '   t-a--',
    delivery$: '  --#',
    news$: '    w-s-#',
  }),
);
