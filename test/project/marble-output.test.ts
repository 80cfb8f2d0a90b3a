// What the terminal shows of a marble test that fails.
import { delay, map, mergeMap, of, skip } from 'rxjs';
import { TestScheduler } from 'rxjs/testing';
import { expect, test } from 'vitest';
import { withLabels } from '../../src/model/marbles/sandbox/labels.ts';
import { marbles } from '../support/marbles.ts';

class Point {
  constructor(x) {
    this.x = x;
  }
}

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

test('a marble too many is told from a frame that should be empty', () => {
  const [words] = outputOf(({ hot, expectObservable }) =>
    expectObservable(hot('-(aa)')).toBe('-a'),
  );
  expect(words).toContain('in frame 1, the stream should emit nothing more, but emits a.');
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

const LONG = Array.from({ length: 30 }, (_, index) => index);
const TEXT = 'x'.repeat(300);

test.each([
  [new Set(LONG), new Set(LONG.with(20, 99)), 'They differ: the Set lacks 20.'],
  [new Set([1]), new Set([1, 2]), 'a (Set([1])), but emits b (Set([1, 2])).'],
  [LONG, LONG.with(20, 99), 'They differ at [20]: expected 20, but got 99.'],
  [LONG, LONG.slice(0, -1), 'at [29]: expected 29, but got undefined.'],
  [{ a: { b: { c: { d: [1] } } } }, { a: { b: { c: { d: [2] } } } }, 'at .a.b.c.d[0]: expected 1,'],
  [new Map([['k', LONG]]), new Map([['k', LONG.with(15, 0)]]), "at .get('k')[15]: expected 15,"],
  [new Point(1), new Point(2), 'at .x: expected 1, but got 2.'],
  [`${TEXT}a`, `${TEXT}b`, `from character 301: expected '${'x'.repeat(20)}a', but got`],
  [new Date(0), new Date(1), 'but emits b (Date(1970-01-01T00:00:00.001Z))'],
  [1, '1', "They differ: expected 1, but got '1'."],
  [0, -0, 'but emits b (-0)'],
  [() => 1, () => 1, 'each is a function, but they are not the same one.'],
])('values that are long or print alike are told apart, case %#', (expected, actual, words) => {
  const [first] = outputOf(({ expectObservable }) =>
    expectObservable(of(actual)).toBe('(a|)', { a: expected }),
  );
  expect(first).toContain(words);
});

test('only calls are labelled, and a method keeps its scheduler', () => {
  const text = `// hot(x)\nconst title = 'a cold(x), "hot(" and \\n test(y)', pattern = /cold(x)/;`;
  expect(withLabels(text)).toBe(text);
  const source = `const source$ = scheduler.createColdObservable('-a');
    scheduler
      .expectObservable(source$)
      .toBe('-b');`;
  const body = new Function('scheduler', withLabels(source));
  const scheduler = new TestScheduler((actual, expected) => expect(actual).toEqual(expected));
  const run = () => scheduler.run(() => body(scheduler));
  expect(run).toThrow('in frame 1, source$ should emit b, but emits a.');
  expect(Object.hasOwn(scheduler, 'expectObservable')).toBe(false);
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

test.each([
  ['same(click$)', 'same'],
  ['click$.pipe()', 'output'],
  ['same(face$)', 'face$'],
])('the output %s is called %s, which no input is', (stream, name) => {
  const source = `const click$ = hot('-a'), face$ = click$, same = (any$) => any$;
    expectObservable(${stream}).toBe('-b');`;
  const [first] = outputOf(new Function('{ hot, expectObservable }', withLabels(source)));
  expect(first).toContain(`, ${name} should emit b`);
});
