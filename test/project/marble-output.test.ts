// What the terminal shows of a marble test that fails.
import { delay, map, mergeMap, of, skip } from 'rxjs';
import { TestScheduler } from 'rxjs/testing';
import { expect, test } from 'vitest';
import { withLabels } from '../../src/model/marbles/sandbox/labels.ts';
import { marbles } from '../support/marbles.ts';

function outputOf(body) {
  try {
    marbles(body)();
  } catch ({ message }) {
    return message.trimEnd().split('\n');
  }
}

test('expected stands above actual, with a caret at the first difference', () => {
  expect(
    outputOf(({ hot, expectObservable }) =>
      expectObservable(hot('-a--b-|').pipe(delay(1))).toBe('--a---b|'),
    ),
  ).toEqual([
    'First difference: in frame 5, the stream should emit nothing, but emits b.',
    '',
    '  hot       -a--b-|-',
    '  expected  --a---b|',
    '  actual    --a--b|-',
    '                 ^',
  ]);
});

test("a group's width is named as the cause, in the expected line or in an input", () => {
  const twice = mergeMap((value) => of(value, value));
  const inExpected = outputOf(({ hot, expectObservable }) =>
    expectObservable(hot('-a-b').pipe(twice)).toBe('-(aa)-(bb)'),
  );
  expect(inExpected[0]).toContain('The group (aa) is the cause');
  expect(inExpected.slice(3)).toEqual([
    '  expected  -(aa)--   --(bb)---',
    '  actual    -(aa)-(bb)---   ---',
    '                  ^',
  ]);
  const inInput = outputOf(({ hot, expectObservable }) =>
    expectObservable(hot('(ab)c').pipe(skip(2))).toBe('-c'),
  );
  expect(inInput[0]).toContain('The group (ab) is the cause');
});

test('a wrong value, a subscription and a long wait are all drawn', () => {
  const value = outputOf(({ cold, expectObservable }) =>
    expectObservable(cold('5s a').pipe(map(() => 7))).toBe('5s a', { a: 6 }),
  );
  expect(value[0]).toBe(
    'First difference: in frame 5000, the stream should emit a (6), but emits 7.',
  );
  expect(value.slice(3, 5)).toEqual(['  expected  - 4999ms a', '  actual    - 4999ms 7']);

  const subscription = outputOf(({ cold, expectObservable, expectSubscriptions }) => {
    const source$ = cold('--|');
    expectObservable(source$).toBe('--|');
    expectSubscriptions(source$.subscriptions).toBe('^--!');
  });
  expect(subscription.slice(3)).toEqual(['  expected  ^--!', '  actual    ^-!', '              ^']);
});

test('frames are counted as they are written, however long the test makes them', () => {
  const output = outputOf(({ hot, expectObservable }) => {
    TestScheduler.frameTimeFactor = 100;
    expectObservable(hot('-a-b')).toBe('-a-a');
  });
  expect(output[0]).toContain('in frame 3,');
  expect(output.slice(2, 5)).toEqual(['  hot       -a-b', '  expected  -a-a', '  actual    -a-b']);
});

test('a number that was expected as a string is said to be one', () => {
  const [first] = outputOf(({ hot, expectObservable }) =>
    expectObservable(hot('-a', { a: 1 })).toBe('-1'),
  );
  expect(first).toContain('each expected marble stands for a string');
});

test('streams go by their names in the source, and the failure points at its line', () => {
  const source = `const move$ = hot('-a');
    const game = { cells: [{ face$: move$ }], board: { won$: move$ } };
    expectObservable(game.board.won$).toBe('-a');
    expectObservable(game.cells[0].face$).toBe('-b');`;
  const body = new Function('{ hot, expectObservable }', withLabels(source));
  const [first, , input] = outputOf(body);
  expect([first, input]).toEqual([
    'First difference: in frame 1, face$ should emit b, but emits a.',
    '  move$     -a',
  ]);
  // `new Function` puts two lines of its own first.
  expect(marbles(body)).toThrow(
    expect.objectContaining({ stack: expect.stringMatching(/<anonymous>:6:\d+\)$/) }),
  );
});
