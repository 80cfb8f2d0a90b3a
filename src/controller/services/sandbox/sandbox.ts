import {
  catchError,
  connect,
  defer,
  delay,
  endWith,
  filter,
  finalize,
  fromEvent,
  ignoreElements,
  map,
  merge,
  of,
  shareReplay,
  startWith,
  switchAll,
  switchMap,
  takeWhile,
  tap,
  timer,
  type Observable,
} from 'rxjs';
import * as v from 'valibot';
import sources from 'virtual:sources';
import { Linker, type Files, type Program, type Sources } from '../../../model/marbles/program.ts';
import {
  NO_DOM,
  SandboxError,
  sandboxMessage,
  testReport,
  type Problem,
  type TestReport,
  type TestRequest,
  type ToSandbox,
} from '../../../model/marbles/reports.ts';
import { NOT_STARTED, withSyntaxAdvice } from '../../../model/marbles/syntax.ts';

const TESTS = 'src/model/marbles/sandbox/tests.sandbox.ts';
const DOM_TESTS = 'src/view/shared/small-dom/tests.sandbox.ts';
const LIMIT_MS = 2000;
/** After this much silence, the worker is asked whether it is still there. */
const ASK_MS = 100;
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
  /** The DOM is large, so it is fetched only for an entry outside the model. */
  readonly #domLinker$ = defer(() => import('virtual:dom')).pipe(
    map((dom) => new Linker({ ...sources, packages: { ...sources.packages, ...dom.default } })),
    tap({ error: () => fail({ message: NO_DOM }) }),
    shareReplay(1),
  );

  /** Reports on each test of a file, then completes. A file that cannot run is a `SandboxError`. */
  runTests(request: TestRequest, edits: Files = {}, entry?: string): Observable<TestReport> {
    const files = { ...sources.files, ...edits };
    entry ??= runnerOf(files[request.file]);
    return this.run([entry, request.file], of(request), edits).pipe(
      map((report) => ({ ...v.parse(testReport, report), files })),
    );
  }

  /**
   * Starts a worker on these files. The first is a `NAME.sandbox.ts`, which exports
   * `answer(request, host)`. Emits what that posts, unchecked, until the last request is answered.
   */
  run(
    roots: readonly string[],
    request$: Observable<unknown>,
    edits: Files = {},
  ): Observable<unknown> {
    const linker$ = roots[0]?.startsWith('src/model/') ? of(this.#linker) : this.#domLinker$;
    return linker$.pipe(
      switchMap((linker) => {
        const program = linker.link(roots, edits);
        // A data: URL has an origin of its own. From a blob: the code could open the player's history.
        const worker = new Worker(urlOf(program));
        return talkTo(worker, program, request$).pipe(finalize(() => worker.terminate()));
      }),
      catchError((error) => {
        if (!(error instanceof SandboxError)) throw error;
        return fail(withSyntaxAdvice(error.problem, edits));
      }),
    );
  }
}

/** The entry that runs a file of tests, given its text. */
export function runnerOf(tests = ''): string {
  return tests.includes('@vitest-environment happy-dom') ? DOM_TESTS : TESTS;
}

/** A worker takes longer to start the longer its URL is, so only what must be is escaped. */
function urlOf({ text }: Program): string {
  const escaped = text
    .replace(/\p{Surrogate}/gu, '?')
    .replace(/[^ -~]+|[%#?]/g, encodeURIComponent);
  return `data:text/javascript;charset=utf-8,${escaped}`;
}

function talkTo(
  worker: Worker,
  program: Program,
  request$: Observable<unknown>,
): Observable<unknown> {
  const send = (message: ToSandbox): void => worker.postMessage(message);
  const sending$ = request$.pipe(
    map((request): ToSandbox => ({ kind: 'request', request })),
    endWith<ToSandbox>({ kind: 'end' }),
    tap(send),
    ignoreElements(),
  );
  // What the browser finds and sucrase does not, such as a name that is declared twice.
  const crash$ = fromEvent<Pick<ErrorEvent, 'message' | 'lineno'>>(worker, 'error').pipe(
    map(({ message, lineno }) => {
      const reason = message?.replace(/^Uncaught /, '') || NOT_STARTED;
      return fail({ message: reason.slice(0, 1000), ...program.placeOf(lineno) });
    }),
  );
  return fromEvent<MessageEvent>(worker, 'message').pipe(
    map(({ data }) => v.parse(sandboxMessage, data)),
    map((message) => (message.kind === 'problem' ? fail(message.problem) : message)),
    connect((heard$) => {
      const silence$ = silenceOf(heard$, () => send({ kind: 'alive' }));
      return merge(heard$, crash$, silence$.pipe(map(() => fail({ message: TOO_SLOW }))), sending$);
    }),
    takeWhile(({ kind }) => kind !== 'end'),
    filter((message) => message.kind === 'value'),
    map(({ value }) => value),
  );
}

/** Emits when the worker has said nothing for too long, although it was asked. */
function silenceOf(heard$: Observable<unknown>, ask: () => void): Observable<unknown> {
  return heard$.pipe(
    map(() => timer(ASK_MS).pipe(tap(ask), delay(LIMIT_MS - ASK_MS))),
    startWith(timer(START_LIMIT_MS)),
    switchAll(),
  );
}

function fail(problem: Omit<Problem, 'kind'>): never {
  throw new SandboxError(problem);
}
