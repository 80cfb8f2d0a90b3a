import { map } from 'rxjs';
import { test } from 'vitest';
import { verdictsOn } from '../../../../src/model/course/teaching/marks.ts';
import { marbles } from '../../../support/marbles.ts';

const VERDICTS = {
  p: { result: 'pass', reports: [{}] },
  f: { result: 'fail', reports: [{}] },
  s: { result: 'error', reports: [] },
};

test(
  'an answer that ran out of time is judged again, alone',
  marbles(({ cold, expectObservable }) => {
    const runs = { a: ['-p|'], b: ['--s|', '-p|'], c: ['-f|'] };
    const judge = ([answer]) =>
      cold(runs[answer].shift(), VERDICTS).pipe(map((verdict) => [answer, verdict]));
    const marked$ = verdictsOn([['a'], ['b'], ['c']], judge, 2).pipe(
      map(([answer, { result }]) => `${answer} ${result}`),
    );
    expectObservable(marked$).toBe('-a-c-b|', { a: 'a pass', b: 'b pass', c: 'c fail' });
  }),
);
