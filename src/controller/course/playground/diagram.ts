import {
  catchError,
  distinctUntilKeyChanged,
  map,
  of,
  shareReplay,
  skip,
  takeUntil,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../../model/binding.ts';
import { isTest, withMarbles } from '../../../model/course/playground/code.ts';
import { problemOf } from '../../../model/marbles/reports.ts';
import { lineProblem, START, workbenchOf } from '../../../model/marbles/workbench.ts';
import { judgedOf, type OutputView } from '../../../view/course/playground/output.ts';
import { WorkbenchView } from '../../../view/shared/marbles/workbench.ts';
import type { Sandbox } from '../../services/sandbox/sandbox.ts';
import { run, type Report, type Work } from './runs.ts';

interface Needs {
  readonly sandbox: Sandbox;
  /** A run, and what it was of. */
  readonly report: Report;
  readonly work: Work;
  /** That work, and any that takes its place. */
  readonly work$: Observable<unknown>;
  readonly onDrag: (code: string) => void;
}

/** Draws a run. A change to its marbles runs it again, and is written into the code. */
export function bindDiagram(
  output: OutputView,
  { sandbox, report, work, work$, onDrag }: Needs,
): Subscription {
  const { result, files = {} } = report;
  if (!result?.lines.length) return output.bindRun(null, of(report));
  const view = new WorkbenchView();
  const hasTests = isTest(work.code);
  const judged = (ran: Report): ReturnType<typeof judgedOf> =>
    judgedOf({ ...ran, result: ran.result ?? result }, hasTests);
  const state$ = workbenchOf(view.event$, {
    place: START,
    first: judged(report),
    run: (edits) =>
      run(sandbox, work, edits, report.name).pipe(
        catchError((error) => of({ ...report, failure: problemOf(error) })),
        map(judged),
      ),
    problemIn: lineProblem,
  }).pipe(shareReplay({ bufferSize: 1, refCount: true }));
  const dragged$ = state$.pipe(
    distinctUntilKeyChanged('edits'),
    skip(1),
    // Once something else has been typed, this diagram's code must not be written over it.
    takeUntil(work$.pipe(skip(1))),
    map(({ edits }) => withMarbles(work.code, result.lines, edits)),
  );
  return bindAll(
    output.bindRun(view.element, state$.pipe(map(({ run }) => run))),
    view.bind(state$, files, !hasTests),
    dragged$.subscribe(onDrag),
  );
}
