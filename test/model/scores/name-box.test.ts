import { map } from 'rxjs';
import { test } from 'vitest';
import { nameBoxOf } from '../../../src/model/scores/name-box.ts';
import { marbles } from '../../support/marbles.ts';

const EVENTS = {
  t: { kind: 'typed', name: 'Ad' },
  n: { kind: 'named', name: 'Ada' },
  s: { kind: 'stored', name: 'Ada', outcome: 'saved' },
  f: { kind: 'stored', name: 'Ada', outcome: 'failed' },
  g: { kind: 'stored', name: 'Ada', outcome: 'erased' },
  b: { kind: 'named', name: 'Bob' },
  x: { kind: 'erased' },
};
const BUTTONS = { o: 'Save', i: 'Saving', d: 'Saved', x: null };

const check = (event$, box$) =>
  marbles(({ hot, expectObservable }) => {
    const actual$ = nameBoxOf(hot(event$, EVENTS), '', false);
    expectObservable(actual$.pipe(map((box) => box?.button ?? null))).toBe(box$, BUTTONS);
  });

test('a name is saved, changed and erased', check('-t-n-s-t-x', 'oo-i-d-o-(x|)'));
test('a name that could not be stored is not "Saved"', check('-n-f-s', 'oi-o-d'));
test('the answer for an earlier name says nothing of this one', check('-n-b-s', 'oi-i-i'));
test('a win that another tab erased loses its box', check('-n-g', 'oi-(x|)'));
