import { defer, map, of, switchMap, type Observable } from 'rxjs';
import * as v from 'valibot';
import { CODE, INPUTS, INPUTS_TEXT, isTest } from '../../../model/course/playground/code.ts';
import type { PlaygroundRequest } from '../../../model/course/playground/run.sandbox.ts';
import { testOf } from '../../../model/course/playground/test.ts';
import { verdictOf } from '../../../model/course/verdict.ts';
import { testReport, type TestReport } from '../../../model/marbles/reports.ts';
import type { Texts } from '../../../model/marbles/result.ts';
import type { GameRecord } from '../../../model/record.ts';
import type { WrittenTest } from '../../../view/course/playground/output.ts';
import type { Sandbox } from '../../services/sandbox/sandbox.ts';

const ENTRY = 'src/model/course/playground/run.sandbox.ts';

const playgroundReport = v.object({
  ...testReport.entries,
  stoppedAt: v.nullable(v.number()),
  expectations: v.array(
    v.object({ path: v.array(v.string()), lines: v.pipe(v.string(), v.maxLength(200_000)) }),
  ),
});

/** All that a run depends on. */
export interface Work {
  readonly code: string;
  readonly record: GameRecord | null;
}

export type Report = TestReport & { readonly stoppedAt?: number | null };

/** Runs the exported streams, or the tests if the code is a test file. */
export function run(
  sandbox: Sandbox,
  work: Work,
  edits: Texts = {},
  test?: string,
): Observable<Report> {
  return isTest(work.code)
    ? defer(() =>
        sandbox.runTests({ file: CODE, test, edits, isTraced: true }, { [CODE]: work.code }),
      )
    : runStreams(sandbox, work.code, { edits, record: work.record });
}

/** Writes the test of what the code does, and runs it. */
export function writeTest(
  sandbox: Sandbox,
  name: string,
  { code, record }: Work,
): Observable<WrittenTest> {
  return runStreams(sandbox, code, { edits: {}, record, wantsTest: true }).pipe(
    map(({ expectations }) => testOf(name, code, expectations, record)),
    switchMap((text) =>
      verdictOf(run(sandbox, { code: text, record: null })).pipe(
        map((verdict) => ({ text, verdict })),
      ),
    ),
  );
}

function runStreams(
  sandbox: Sandbox,
  code: string,
  request: PlaygroundRequest,
): Observable<Report & Pick<v.InferOutput<typeof playgroundReport>, 'expectations'>> {
  const edits = { [CODE]: code, [INPUTS]: INPUTS_TEXT };
  const files = { ...sandbox.sources.files, ...edits };
  return sandbox
    .run([ENTRY, CODE, INPUTS], of(request), edits)
    .pipe(map((report) => ({ ...v.parse(playgroundReport, report), files })));
}
