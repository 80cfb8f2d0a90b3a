import { catchError, map, of, startWith, switchMap, timer, toArray, type Observable } from 'rxjs';
import { NO_DOM, problemOf, type Problem, type TestReport } from '../marbles/reports.ts';

/** What the tests make of some code. */
export interface Verdict {
  readonly result: 'running' | 'pass' | 'fail' | 'error';
  readonly reports: readonly TestReport[];
  /** What kept the code from giving an answer. */
  readonly problem: Problem | null;
}

export const RUNNING: Verdict = { result: 'running', reports: [], problem: null };

/** A download that fails says nothing about the code, so it must cost no mark. */
export function isUntried({ problem }: Verdict): boolean {
  return problem?.message === NO_DOM;
}

export function verdictOn(reports: readonly TestReport[]): Verdict {
  const failures = reports.flatMap(({ failure }) => failure ?? []);
  const problem = failures.find(({ kind }) => kind === 'error') ?? null;
  if (reports.length === 0) throw new Error('No test could be run.');
  return { result: problem ? 'error' : failures.length > 0 ? 'fail' : 'pass', reports, problem };
}

export function verdictOf(report$: Observable<TestReport>): Observable<Verdict> {
  return report$.pipe(
    toArray(),
    map(verdictOn),
    catchError((error) => of<Verdict>({ result: 'error', reports: [], problem: problemOf(error) })),
  );
}

/**
 * Judges code at each pause in the typing, and drops a run whose code has changed. Null is code
 * that may not run yet, and has no verdict. Here r is running, and the pause is two frames.
 *
 *     code$      a-----bc------
 *     judged       -p     -p
 *     verdict$   r--p--rr--p---
 */
export function verdictsOf<Code>(
  code$: Observable<Code | null>,
  judge: (code: Code) => Observable<Verdict>,
  pauseMs: number,
): Observable<Verdict | null> {
  return code$.pipe(
    switchMap((code) =>
      code === null
        ? of(null)
        : timer(pauseMs).pipe(
            switchMap(() => judge(code)),
            startWith(RUNNING),
          ),
    ),
  );
}
