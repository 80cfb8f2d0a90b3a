import {
  buffer,
  catchError,
  concat,
  connect,
  defer,
  EMPTY,
  filter,
  map,
  of,
  type Observable,
} from 'rxjs';
import * as v from 'valibot';
import { ANSWER } from '../../../model/course/exercise.ts';
import type { Answer } from '../../../model/course/teaching/table.ts';
import { verdictOn, type Verdict } from '../../../model/course/verdict.ts';
import { problemOf, testReport } from '../../../model/marbles/reports.ts';
import type { Sandbox } from '../../services/sandbox/sandbox.ts';
import { judge, runOf } from '../judge.ts';
import type { Turn } from './turns.sandbox.ts';

const TURNS = 'src/controller/course/teaching/turns.sandbox.ts';
const reports = v.pipe(v.array(testReport), v.nonEmpty());

/** Judges one student's answers in one worker. If an answer ends it, the rest get another. */
export function judgeInTurn(
  sandbox: Sandbox,
  answers: readonly Answer[],
): Observable<readonly [Answer, Verdict]> {
  const [first, second] = answers;
  if (!first) return EMPTY;
  if (!second)
    return judge(sandbox, first.column.exercise!, first.code, 'sealed').pipe(
      map((verdict) => [first, verdict]),
    );

  return defer(() => {
    const runs = answers.map(({ column, code }) =>
      runOf(sandbox, column.exercise!, code, 'sealed'),
    );
    const turns = runs.map(({ entry, request }): Turn => ({ entry, request }));
    const edits = runs.flatMap(({ edits }, index) =>
      Object.entries(edits).map(([path, text]) => [`${path}#${index}`, text] as const),
    );
    const roots = [
      TURNS,
      ...turns.flatMap(({ entry, request }) => [entry, request.file]),
      ...edits.map(([path]) => path),
    ];
    let judged = 0;
    return sandbox.run(roots, of(turns), { [ANSWER]: '', ...Object.fromEntries(edits) }).pipe(
      connect((posted$) => posted$.pipe(buffer(posted$.pipe(filter((posted) => !posted))))),
      filter((posted) => posted.length > 0),
      map((posted) => verdictOn(v.parse(reports, posted.slice(0, -1)))),
      map((verdict) => [answers[judged++]!, verdict] as const),
      catchError((error) => {
        // A syntax error is found before any turn, and names its own.
        const problem = problemOf(error);
        const culprit = answers[Number(problem.file?.split('#')[1] ?? judged)];
        const rest = answers.slice(judged).filter((answer) => answer !== culprit);
        const verdict: Verdict = { result: 'error', reports: [], problem };
        return concat(
          culprit ? of([culprit, verdict] as const) : EMPTY,
          judgeInTurn(sandbox, rest),
        );
      }),
    );
  });
}
