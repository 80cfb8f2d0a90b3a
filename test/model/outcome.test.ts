import { BehaviorSubject, concatWith, NEVER, of } from 'rxjs';
import { expect, test } from 'vitest';
import { Cell } from '../../src/model/cell.ts';
import { combineInTree, lossOf, outcomeOf, winOf } from '../../src/model/outcome.ts';
import { BOOLEANS, marbles } from '../support/marbles.ts';

// The cells are real, and completion is ignored, so that these tests pass any right answer in the
// course, however it is written.
function cellOf(content, clicked$) {
  const cell = new Cell();
  cell.lay(content);
  clicked$.subscribe((isClicked) => isClicked && cell.click());
  return cell;
}
const safe = (clicked$, minesAround = 1) => cellOf(minesAround, clicked$);
const mine = (clicked$) => cellOf('mine', clicked$);
const unending = concatWith(NEVER);

const all = (values) => values.every(Boolean);
const any = (values) => values.some(Boolean);

test(
  'a win is all the safe cells, whatever the mines do',
  marbles(({ cold, expectObservable }) => {
    const first = '   f-t----';
    const second = '  f----t-';
    const win = '     f----t-';
    const cells = [safe(cold(first, BOOLEANS)), safe(cold(second, BOOLEANS), 0), mine(NEVER)];
    const win$ = winOf(cells).pipe(unending);
    expectObservable(win$).toBe(win, BOOLEANS);
  }),
);

test(
  'a win needs each safe cell, and an open mine is no substitute',
  marbles(({ cold, expectObservable }) => {
    const aMine = '   f---t--';
    const first = '   f------';
    const second = '  f-t----';
    const win = '     f------';
    const cells = [
      mine(cold(aMine, BOOLEANS)),
      safe(cold(first, BOOLEANS)),
      safe(cold(second, BOOLEANS)),
    ];
    const win$ = winOf(cells).pipe(unending);
    expectObservable(win$).toBe(win, BOOLEANS);
  }),
);

test(
  'a win counts a cell that is open already, and waits for no flag',
  marbles(({ cold, expectObservable }) => {
    const last = '  f--t-';
    const win = '   f--t-';
    const cells = [safe(of(true)), mine(NEVER), safe(cold(last, BOOLEANS))];
    const win$ = winOf(cells).pipe(unending);
    expectObservable(win$).toBe(win, BOOLEANS);
  }),
);

test(
  'a loss is any mine, whatever the safe cells do',
  marbles(({ cold, expectObservable }) => {
    const first = '   f-t----';
    const second = '  f----t-';
    const loss = '    f-t----';
    const cells = [mine(cold(first, BOOLEANS)), mine(cold(second, BOOLEANS)), safe(NEVER)];
    const loss$ = lossOf(cells).pipe(unending);
    expectObservable(loss$).toBe(loss, BOOLEANS);
  }),
);

test(
  'a loss never comes from a safe cell, and can come from the last mine',
  marbles(({ cold, expectObservable }) => {
    const safeCell = '  f-t----';
    const lastMine = '  f----t-';
    const loss = '      f----t-';
    const cells = [safe(cold(safeCell, BOOLEANS)), mine(NEVER), mine(cold(lastMine, BOOLEANS))];
    const loss$ = lossOf(cells).pipe(unending);
    expectObservable(loss$).toBe(loss, BOOLEANS);
  }),
);

test(
  'a board with no mines still answers, though combineLatest([]) would not',
  marbles(({ expectObservable }) => {
    const loss$ = lossOf([safe(NEVER)]).pipe(unending);
    expectObservable(loss$).toBe('f--', BOOLEANS);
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
    const outcome$ = outcomeOf(of(cells), hot(settled));
    expectObservable(outcome$).toBe(outcome, { n: null, w: 'won', l: 'lost' });
  }),
);

test(
  'the outcome is null after each move that ends nothing, and says so once',
  marbles(({ hot, expectObservable }) => {
    const first = '    f-t--------';
    const second = '   f-------t--';
    const settled = '  ---s--s--s-';
    const outcome = '  ---n-----w-';
    const cells = [safe(hot(first, BOOLEANS)), safe(hot(second, BOOLEANS)), mine(NEVER)];
    const outcome$ = outcomeOf(of(cells), hot(settled));
    expectObservable(outcome$).toBe(outcome, { n: null, w: 'won', l: 'lost' });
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
    const outcome$ = outcomeOf(hot(laid, { m: [{ content: 1, clicked$ }] }), hot(settled));
    expectObservable(outcome$).toBe(outcome, { n: null, w: 'won' });
    expectSubscriptions(clicked$.subscriptions).toBe(bound);
  }),
);

test(
  'a tree hears every source, those of a short last group too',
  marbles(({ cold, expectObservable }) => {
    const first = '   f-t------';
    const second = '  f---t----';
    const third = '   f-----t--';
    const sources = [cold(first, BOOLEANS), cold(second, BOOLEANS), cold(third, BOOLEANS)];
    const all$ = combineInTree(sources, all, 2);
    const any$ = combineInTree(sources, any, 2);
    expectObservable(all$).toBe('f-----t--', BOOLEANS);
    expectObservable(any$).toBe('f-t------', BOOLEANS);
  }),
);

test('a tree with no sources still answers', () => {
  const answers = [];
  combineInTree([], any).subscribe((answer) => answers.push(answer));
  expect(answers).toEqual([false]);
});

/** Opens 256 cells under a tree of width 4, and gives the number of values in each decision. */
function decisionsInFlood() {
  const sources = Array.from({ length: 256 }, () => new BehaviorSubject(false));
  const sizes = [];
  combineInTree(sources, (values) => (sizes.push(values.length), all(values)), 4).subscribe();
  for (const source of sources) source.next(true);
  return sizes;
}

test('a tree of width 4 hands decide at most 4 of its 256 values', () => {
  expect(Math.max(...decisionsInFlood())).toBeLessThanOrEqual(4);
});

test('a tree climbs only when an answer changes, and so copies under 10 values a cell', () => {
  expect(decisionsInFlood().reduce((sum, size) => sum + size, 0) / 256).toBeLessThan(10);
});
