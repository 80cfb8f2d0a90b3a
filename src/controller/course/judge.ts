import { defer, from, mergeMap, type Observable } from 'rxjs';
import { ANSWER, type Exercise } from '../../model/course/exercise.ts';
import { editsOf } from '../../model/course/seam.ts';
import type { JudgeRequest } from '../../model/course/judge.sandbox.ts';
import { verdictOf, type Verdict } from '../../model/course/verdict.ts';
import type { Files } from '../../model/marbles/program.ts';
import { runnerOf, type Sandbox } from '../services/sandbox/sandbox.ts';

const JUDGE = 'src/model/course/judge.sandbox.ts';
const JUDGE_OF_TESTS = 'src/model/course/broken.sandbox.ts';
const CORE_TESTS = /^test\/model\/[^/]+$/;
const FILES_AT_ONCE = 3;

/** Traced to learn from, or sealed to be marked. */
type How = 'traced' | 'sealed';

/** Runs an exercise's tests on a student's code. */
export function judge(
  sandbox: Sandbox,
  exercise: Exercise,
  code: string,
  how: How = 'traced',
): Observable<Verdict> {
  return verdictOf(
    defer(() => {
      const { request, edits, entry } = runOf(sandbox, exercise, code, how);
      return sandbox.runTests(request, edits, entry);
    }),
  );
}

/** What the sandbox needs for that. */
export function runOf(
  { sources: { files } }: Sandbox,
  exercise: Exercise,
  code: string,
  how: How,
): { request: JudgeRequest; edits: Files; entry: string } {
  const { tests, seam, dom, assignment } = exercise;
  const sealed = how === 'sealed' ? (seam.isTest ? seam.file : ANSWER) : undefined;
  const runner = runnerOf(assignment?.tests ?? files[tests.file]);
  return {
    request: { ...tests, seam, sealed, isTraced: !sealed },
    edits: editsOf(exercise, files, code),
    entry: dom || assignment ? runner : seam.isTest ? JUDGE_OF_TESTS : JUDGE,
  };
}

/** Runs all the marble tests of the core on edited files. */
export function judgeCore(sandbox: Sandbox, edits: Files): Observable<Verdict> {
  const file$ = from(sandbox.sources.tests.filter((file) => CORE_TESTS.test(file)));
  return verdictOf(
    file$.pipe(
      mergeMap((file) => sandbox.runTests({ file, isTraced: true }, edits), FILES_AT_ONCE),
    ),
  );
}
