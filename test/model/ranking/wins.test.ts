import { map, shareReplay } from 'rxjs';
import { test } from 'vitest';
import { winNewsOf } from '../../../src/model/ranking/wins.ts';
import { marbles } from '../../support/marbles.ts';

const [game, other] = [{ record: 'this game' }, { record: 'the next game' }];
const NAMINGS = {
  a: { game, name: 'Ada' },
  b: { game, name: 'Bob' },
  e: { game, name: '' },
  l: { game, name: null },
  o: { game: other, name: 'Ada' },
};
const NEWS = {
  u: 'unnamed',
  s: 'sending',
  r: 'ranked',
  b: 'bad-name',
  l: 'left-unnamed',
  x: 'erased',
};

function check({
  naming$ = '-',
  liveGame$ = 'g',
  erased$ = '-',
  delivery$ = '---(r|)',
  news$,
  deliveries,
}) {
  return marbles(({ cold, hot, expectObservable, expectSubscriptions }) => {
    const live$ = hot(liveGame$, { g: game, n: null, o: other }).pipe(shareReplay(1));
    live$.subscribe();
    const answer$ = cold(delivery$, { r: { kind: 'ranked' } });
    const actual$ = winNewsOf({
      win$: hot('-w', { w: { game, ticket: 'ticket' } }),
      naming$: hot(naming$, NAMINGS),
      erased$: hot(erased$, { x: game }),
      liveGame$: live$,
      deliver: () => answer$,
    });
    expectObservable(actual$.pipe(map(({ kind }) => kind))).toBe(news$, NEWS);
    if (deliveries) expectSubscriptions(answer$.subscriptions).toBe(deliveries);
  });
}

test(
  'a corrected name replaces one on its way, and the last word comes back after a replay',
  check({
    naming$: '  ---a-b-----b---',
    liveGame$: 'g-----------n-g',
    news$: '    -u-s-s--r-----r',
    deliveries: ['---^-!', '-----^--!'],
  }),
);

test(
  'an empty name is no name, and cannot spoil one that was sent',
  check({
    naming$: '--e-a----e',
    news$: '  -ub-s--r--',
  }),
);

test(
  'a win that is left without a name says so, and is never sent',
  check({
    naming$: '--o-l-a',
    news$: '  -u--l--',
    deliveries: [],
  }),
);

test(
  'a delivery goes on after its game is left',
  check({
    naming$: '  --al---',
    liveGame$: 'g--o---',
    news$: '    -us--r-',
  }),
);

test(
  'an erased win takes no name',
  check({
    erased$: '--x---',
    naming$: '----a-',
    news$: '  -ux---',
    deliveries: [],
  }),
);

test(
  'an error in the delivery is passed on',
  check({
    naming$: '  --a--',
    delivery$: '  --#',
    news$: '    -us-#',
  }),
);
