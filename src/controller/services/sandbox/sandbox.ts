import {
  concat,
  defer,
  EMPTY,
  endWith,
  finalize,
  fromEvent,
  map,
  merge,
  of,
  scan,
  switchMap,
  takeWhile,
  tap,
  throwError,
  timer,
  type Observable,
} from 'rxjs';
import * as v from 'valibot';
import sources from 'virtual:sources';
import { Linker, type Files, type Program, type Sources } from '../../../model/marbles/program.ts';
import {
  SandboxError,
  sandboxMessage,
  testReport,
  type TestReport,
  type TestRequest,
} from '../../../model/marbles/reports.ts';

const TESTS = 'src/model/marbles/sandbox/tests.sandbox.ts';
const LIMIT_MS = 2000;
/** A busy device can be slow to start a worker, which is not the fault of the code. */
const START_LIMIT_MS = 20_000;
const TOO_SLOW = `The code was stopped after ${LIMIT_MS / 1000} seconds. Is there an endless loop, or an endless stream?`;

/**
 * Runs the project's source, with any edits, away from the page, its storage and the network.
 * It is large, so it is not among the `Services`: a feature imports it from its lazy half.
 */
export class Sandbox {
  readonly sources: Sources = sources;
  readonly #linker = new Linker(sources);

  /** Reports on each test of a file, then completes. A file that cannot run is a `SandboxError`. */
  runTests(request: TestRequest, edits: Files = {}): Observable<TestReport> {
    return this.run([TESTS, request.file], of(request), edits).pipe(
      map((report) => v.parse(testReport, report)),
    );
  }

  /**
   * Starts a worker on these files. The first is a `NAME.sandbox.ts` of the model, which exports
   * `answer(request, host)`. Emits what that posts, unchecked, until the last request is answered.
   */
  run(
    roots: readonly string[],
    request$: Observable<unknown>,
    edits: Files = {},
  ): Observable<unknown> {
    return defer(() => {
      const program = this.#linker.link(roots, edits);
      // A data: URL has an origin of its own. From a blob: the code could open the player's history.
      const worker = new Worker(
        `data:text/javascript;charset=utf-8,${encodeURIComponent(program.text.replace(/\p{Surrogate}/gu, '?'))}`,
      );
      return talkTo(worker, program, request$).pipe(finalize(() => worker.terminate()));
    });
  }
}

function talkTo(
  worker: Worker,
  program: Program,
  request$: Observable<unknown>,
): Observable<unknown> {
  const sent$ = request$.pipe(
    tap((request) => worker.postMessage(request)),
    map(() => ({ kind: 'sent' }) as const),
    endWith({ kind: 'all-sent' } as const),
  );
  const heard$ = fromEvent<MessageEvent>(worker, 'message').pipe(
    map(({ data }) => v.parse(sandboxMessage, data)),
  );
  // What the browser finds and sucrase does not, such as a name that is declared twice.
  const crash$ = fromEvent<Pick<ErrorEvent, 'message' | 'lineno'>>(worker, 'error').pipe(
    map(({ message, lineno }) => {
      const reason = message?.replace(/^Uncaught /, '') || 'The code could not be started.';
      return { kind: 'problem', problem: { message: reason, ...program.placeOf(lineno) } } as const;
    }),
  );
  // The loader's own start counts as the first request.
  const start = { open: 1, hasStarted: false, isAllSent: false, values: [] as unknown[] };
  return merge(heard$, crash$, sent$).pipe(
    scan(({ open, hasStarted, isAllSent }, event) => {
      if (event.kind === 'problem') throw new SandboxError(event.problem);
      return {
        open: open + Number(event.kind === 'sent') - Number(event.kind === 'done'),
        hasStarted: hasStarted || event.kind === 'done',
        isAllSent: isAllSent || event.kind === 'all-sent',
        values: event.kind === 'value' ? [event.value] : [],
      };
    }, start),
    takeWhile(({ open, isAllSent }) => open > 0 || !isAllSent, true),
    switchMap(({ open, hasStarted, values }) => {
      const limit$ = timer(hasStarted ? LIMIT_MS : START_LIMIT_MS).pipe(
        switchMap(() => throwError(() => new SandboxError({ message: TOO_SLOW }))),
      );
      return concat(values, open > 0 ? limit$ : EMPTY);
    }),
  );
}
