import fc from 'fast-check';
import { BehaviorSubject, combineLatest, distinctUntilChanged, map, NEVER, of } from 'rxjs';
import { expect, test } from 'vitest';
import { combineInTree, lossOf, outcomeOf, winOf } from '../../src/model/outcome.ts';
import { BOOLEANS, marbles } from '../support/marbles.ts';

const safe = (clicked$) => ({ content: 1, clicked$ });
const mine = (clicked$) => ({ content: 'mine', clicked$ });
const all = (values) => values.every(Boolean);
const any = (values) => values.some(Boolean);

test(
  'a win is all the safe cells, whatever the mines do',
  marbles(({ cold, expectObservable }) => {
    const first = '   f-t----';
    const second = '  f----t-';
    const win = '     f----t-';
    const cells = [safe(cold(first, BOOLEANS)), safe(cold(second, BOOLEANS)), mine(NEVER)];
    expectObservable(winOf(cells)).toBe(win, BOOLEANS);
  }),
);

test(
  'a loss is any mine, whatever the safe cells do',
  marbles(({ cold, expectObservable }) => {
    const first = '   f-t----';
    const second = '  f----t-';
    const loss = '    f-t----';
    const cells = [mine(cold(first, BOOLEANS)), mine(cold(second, BOOLEANS)), safe(NEVER)];
    expectObservable(lossOf(cells)).toBe(loss, BOOLEANS);
  }),
);

test(
  'a board with no mines still answers, though combineLatest([]) would not',
  marbles(({ expectObservable }) => {
    expectObservable(lossOf([safe(NEVER)])).toBe('(f|)', BOOLEANS);
  }),
);

test(
  'the outcome waits for the move to settle, and a loss outranks a win',
  marbles(({ hot, expectObservable }) => {
    const win = '      f-t-----';
    const loss = '     f---t---';
    const settled = '  ------s-';
    const outcome = '  ------l-';
    const cells = [safe(hot(win, BOOLEANS)), mine(hot(loss, BOOLEANS))];
    expectObservable(outcomeOf(of(cells), hot(settled))).toBe(outcome, { l: 'lost' });
  }),
);

test(
  'the cells are bound when the mines are laid, and not before',
  marbles(({ cold, hot, expectObservable, expectSubscriptions }) => {
    const laid = '     ---m----';
    const bound = '    ---^----';
    const clicked = '     f-t--';
    const settled = '  -s--s-s-';
    const outcome = '  ----n-w-';
    const clicked$ = cold(clicked, BOOLEANS);
    const outcome$ = outcomeOf(hot(laid, { m: [safe(clicked$)] }), hot(settled));
    expectObservable(outcome$).toBe(outcome, { n: null, w: 'won' });
    expectSubscriptions(clicked$.subscriptions).toBe(bound);
  }),
);

test('a tree emits exactly what one flat combineLatest does', () => {
  const writes = fc.array(fc.tuple(fc.nat(), fc.boolean()), { maxLength: 80, size: 'max' });
  const shape = fc.tuple(fc.integer({ min: 1, max: 300 }), fc.integer({ min: 2, max: 16 }));
  fc.assert(
    fc.property(shape, fc.constantFrom(all, any), writes, ([count, width], decide, writes) => {
      const sources = Array.from({ length: count }, () => new BehaviorSubject(decide === all));
      const [flat, tree] = [[], []];
      combineLatest(sources)
        .pipe(map(decide), distinctUntilChanged())
        .subscribe((value) => flat.push(value));
      combineInTree(sources, decide, width).subscribe((value) => tree.push(value));
      for (const [index, value] of writes) sources[index % count].next(value);
      for (const source of sources) source.next(decide === all);
      expect(tree).toEqual(flat);
    }),
  );
});

test('a flood of 4,096 cells makes the tree look at about 16 values a cell', () => {
  const sources = Array.from({ length: 4096 }, () => new BehaviorSubject(false));
  let looked = 0;
  const counting = (values) => ((looked += values.length), all(values));
  combineInTree(sources, counting).subscribe();
  for (const source of sources) source.next(true);
  expect(looked / sources.length).toBeLessThan(20);
});
