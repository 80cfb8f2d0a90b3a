import type { Exercise } from '../exercise.ts';

const FILE = 'test/model/course/answer.test.ts';

export const marbleTest: Exercise = {
  name: 'marble-test',
  title: 'A marble test',
  text: [
    'Now you write the test, and the code is given: `minesLeftOf(effect$, mines)`, which emits the mines less the flags, at once and then at each change. It can go below zero. A test draws each stream as a line of text, called marbles: time runs to the right, in steps called frames.',
    'A test is worth what it catches. Yours must pass on the real code, and fail on each of four broken versions. Lengthen its marbles, or add more tests, until it does.',
  ],
  terms: {
    "hot('--f', EFFECTS)":
      'An input. Each character is one frame: `-` is nothing, and a letter or digit emits its value from the table. Spaces take no time, and only line the marbles up.',
    'expectObservable(a$).toBe(marbles, table)':
      'Subscribes in frame 0, and expects just these values in just these frames. A value is one character, so -1 is written `m`, as `NUMBERS` says.',
    'marbles(…)': 'Runs the test in virtual time, with RxJS’s `TestScheduler`.',
  },
  starter: `import { test } from 'vitest';
import type { Effect } from '../../../src/model/move.ts';
import { minesLeftOf } from '../../../src/model/status.ts';
import { marbles } from '../../support/marbles.ts';

const EFFECTS: Record<string, Effect> = {
  f: { kind: 'mark', cell: 0, from: 'none', to: 'flag' },
  u: { kind: 'mark', cell: 0, from: 'flag', to: 'none' },
  o: { kind: 'open', cells: [1] },
};
const NUMBERS = { 1: 1, 0: 0, m: -1 };

test(
  'the counter follows the flags',
  marbles(({ hot, expectObservable }) => {
    const effect$ = hot('--f', EFFECTS);
    const expected = '   1-0';
    const minesLeft$ = minesLeftOf(effect$, 1);
    expectObservable(minesLeft$).toBe(expected, NUMBERS);
  }),
);
`,
  hints: [
    'A fault is seen only if the input leads to it. The list of tests names those that you miss.',
    'Use every effect in the table, and set two flags, since there is only one mine.',
    'Send `--f-o-f-u`. The `o` changes nothing, so expect a `-` under it, and `m` for minus one.',
  ],
  seam: { file: FILE, name: 'test', args: '', isTest: true },
  tests: { file: FILE, names: /^/ },
};
