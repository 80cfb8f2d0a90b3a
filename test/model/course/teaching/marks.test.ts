import { map } from 'rxjs';
import { expect, test } from 'vitest';
import { csvOf, verdictsOn } from '../../../../src/model/course/teaching/marks.ts';
import { NO_DOM } from '../../../../src/model/marbles/reports.ts';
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

test('a download that fails is not the student’s error', () => {
  const answer = { column: { title: 'Clicks', exercise: {} } };
  const table = { columns: [answer.column], rows: [{ name: 'Ann', answers: [answer], notes: [] }] };
  const verdicts = new Map([[answer, { ...VERDICTS.s, problem: { message: NO_DOM } }]]);
  expect(csvOf({ table, verdicts })).toContain('not run,"Not run, so mark again: Clicks."');
});
