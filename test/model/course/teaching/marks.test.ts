import { map } from 'rxjs';
import { test } from 'vitest';
import { verdictsOn } from '../../../../src/model/course/teaching/marks.ts';
import { marbles } from '../../../support/marbles.ts';

const VERDICTS = {
  p: { result: 'pass', problem: null },
  f: { result: 'fail', problem: null },
  s: { result: 'error', problem: { message: 'The code was stopped after 2 seconds.' } },
};

test(
  'an answer that ran out of time is judged again, alone',
  marbles(({ cold, expectObservable }) => {
    const runs = { a: ['-p|'], b: ['--s|', '-p|'], c: ['-f|'] };
    const judge = (answer) => cold(runs[answer].shift(), VERDICTS);
    const marked$ = verdictsOn(['a', 'b', 'c'], judge, 2).pipe(
      map(([answer, { result }]) => `${answer} ${result}`),
    );
    expectObservable(marked$).toBe('-a-c-b|', { a: 'a pass', b: 'b pass', c: 'c fail' });
  }),
);
