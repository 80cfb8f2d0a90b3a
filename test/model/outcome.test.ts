import { NEVER, of } from 'rxjs';
import { test } from 'vitest';
import { lossOf, outcomeOf, winOf } from '../../src/model/outcome.ts';
import { BOOLEANS, marbles } from '../support/marbles.ts';

const safe = (clicked$) => ({ content: 1, clicked$ });
const mine = (clicked$) => ({ content: 'mine', clicked$ });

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
