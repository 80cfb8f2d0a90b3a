import { defer } from 'rxjs';
import { describe, test } from 'vitest';
import {
  answersOf,
  deliveryOf,
  hintsOf,
  repliesOf,
  restsOf,
  savesOf,
} from '../../../src/model/course/slow-work.ts';
import { DIGITS } from '../../../src/model/marbles/letters.ts';
import { marbles } from '../../support/marbles.ts';

describe('hintsOf', () => {
  test(
    'two subscribers share one search',
    marbles(({ hot, cold, expectObservable, expectSubscriptions }) => {
      const position$ = hot('-1-----2----', DIGITS);
      const search$ = cold('  --h|');
      const searches = ['    -^--!', '-------^--!'];
      const expected = '     ---h-----h--';
      const drawn$ = hintsOf(position$, () => search$);
      const spoken$ = drawn$;
      expectObservable(drawn$).toBe(expected);
      expectObservable(spoken$).toBe(expected);
      expectSubscriptions(search$.subscriptions).toBe(searches);
    }),
  );

  test(
    'a late subscriber hears no old hint, and joins the search that is running',
    marbles(({ hot, cold, expectObservable }) => {
      const position$ = hot('-1----2---', DIGITS);
      const search$ = cold('  --h|');
      const drawn$ = hintsOf(position$, () => search$);
      const late$ = drawn$;
      expectObservable(drawn$).toBe('           ---h----h-');
      expectObservable(late$, '-------^').toBe('--------h-');
    }),
  );
});

describe('answersOf', () => {
  const ANSWERS = { h: 'hint', n: 'no hint' };

  test(
    'a failed search gives no hint, and the next one works',
    marbles(({ hot, cold, expectObservable }) => {
      const position$ = hot('-1---2---1---2---', DIGITS);
      const failing$ = cold(' --#');
      const working$ = cold('     --h|', ANSWERS);
      const expected = '     ---n---h---n---h-';
      const answer$ = answersOf(position$, (position) => (position === 1 ? failing$ : working$));
      expectObservable(answer$).toBe(expected, ANSWERS);
    }),
  );

  test(
    'a new position still ends the search of the old one',
    marbles(({ hot, cold, expectObservable }) => {
      const position$ = hot('-1-2----', DIGITS);
      const search$ = cold('  ---h|', ANSWERS);
      const expected = '     ------h-';
      const answer$ = answersOf(position$, () => search$);
      expectObservable(answer$).toBe(expected, ANSWERS);
    }),
  );
});

describe('deliveryOf', () => {
  const REPLIES = { r: 'ranked', u: 'unsent' };

  test(
    'a second try gets through',
    marbles(({ cold, expectObservable }) => {
      const first$ = cold(' -#');
      const second$ = cold('    -r|', REPLIES);
      const expected = '    -----r|';
      let tries = 0;
      const delivery$ = deliveryOf(
        defer(() => (++tries === 1 ? first$ : second$)),
        3,
      );
      expectObservable(delivery$).toBe(expected, REPLIES);
    }),
  );

  test(
    'after three failures it is unsent',
    marbles(({ cold, expectObservable, expectSubscriptions }) => {
      const request$ = cold('-#');
      const tries = ['       ^!', '---^!', '------^!'];
      const expected = '     -------(u|)';
      const delivery$ = deliveryOf(request$, 2);
      expectObservable(delivery$, '^ 30ms !').toBe(expected, REPLIES);
      expectSubscriptions(request$.subscriptions).toBe(tries);
    }),
  );
});

describe('restsOf', () => {
  test(
    'a run of quick moves gives only its last, three frames on',
    marbles(({ hot, expectObservable }) => {
      const position$ = hot('-1-2-3-----4----', DIGITS);
      const expected = '     --------3-----4-';
      const rest$ = restsOf(position$, 3);
      expectObservable(rest$).toBe(expected, DIGITS);
    }),
  );

  test(
    'a wait of one frame lets every move through',
    marbles(({ hot, expectObservable }) => {
      const position$ = hot('-1-2-2--', DIGITS);
      const expected = '     --1-2-2-';
      const rest$ = restsOf(position$, 1);
      expectObservable(rest$).toBe(expected, DIGITS);
    }),
  );
});

test(
  'repliesOf ignores a press while a request is out, however long that takes',
  marbles(({ hot, cold, expectObservable, expectSubscriptions }) => {
    const press$ = hot('-1-2-1--2--1------', DIGITS);
    const slow$ = cold(' ----a|');
    const quick$ = cold('       -b|');
    const requests = [' -^----!', '-----------^----!'];
    const expected = '  -----a---b-----a--';
    const reply$ = repliesOf(press$, (press) => (press === 1 ? slow$ : quick$));
    expectObservable(reply$).toBe(expected);
    expectSubscriptions(slow$.subscriptions).toBe(requests);
  }),
);

test(
  'savesOf lets no quick write overtake a slow one, and drops none',
  marbles(({ hot, cold, expectObservable }) => {
    const position$ = hot('-1-23--------', DIGITS);
    const first$ = cold('   -----a|');
    const second$ = cold('        -b|');
    const third$ = cold('           -c|');
    const expected = '     ------a-b-c--';
    const save$ = savesOf(position$, (position) => [first$, second$, third$][position - 1]);
    expectObservable(save$).toBe(expected);
  }),
);
