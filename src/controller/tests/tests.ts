import {
  BehaviorSubject,
  catchError,
  defaultIfEmpty,
  EMPTY,
  filter,
  from,
  map,
  merge,
  mergeAll,
  of,
  pairwise,
  reduce,
  scan,
  shareReplay,
  startWith,
  withLatestFrom,
  type Observable,
  type Observer,
  type Subscription,
} from 'rxjs';
import { bindAll, bindLatest } from '../../model/binding.ts';
import type { Link } from '../../model/marbles/link.ts';
import { problemOf, type Problem, type TestReport } from '../../model/marbles/reports.ts';
import type { Texts } from '../../model/marbles/result.ts';
import { lineProblem, START, workbenchOf } from '../../model/marbles/workbench.ts';
import { linkTo, placeInLink, type TestPlace } from '../../model/tests/link.ts';
import { bindCopyLink } from '../../view/shared/copy-link.ts';
import { problemInWords } from '../../view/shared/marbles/wording.ts';
import { TestsDialog } from '../../view/tests/dialog.ts';
import { ListView, type FileReport } from '../../view/tests/list.ts';
import { TestView } from '../../view/tests/test.ts';
import { keepInAddress } from '../services/address.ts';
import { Sandbox } from '../services/sandbox/sandbox.ts';

const FILES_AT_ONCE = 3;

/** What a link names: a test, or for null the list. */
export interface Opening {
  readonly place: TestPlace | null;
}

export function openingOf(link: Link): Opening {
  return { place: placeInLink(link) };
}

/** Opens the dialog for each link, and for null, which is the button. */
export function bindTests(opening$: Observable<Opening | null>): Subscription {
  const sandbox = new Sandbox();
  // A file that has finished is not run again.
  const runs = sandbox.sources.tests.map((file) =>
    runFile(sandbox, file).pipe(shareReplay({ bufferSize: 1, refCount: true })),
  );
  const reports$ = from(runs).pipe(
    mergeAll(FILES_AT_ONCE),
    scan((reports, report) => [...reports, report], [] as FileReport[]),
    startWith([]),
  );

  const open = (opening: Opening | null): Subscription => {
    const view = new TestsDialog();
    const list = new ListView(sandbox.sources.tests);
    const fragment = new BehaviorSubject(linkTo(opening?.place ?? null));
    const place$ = merge(
      list.chosen$.pipe(map((test) => ({ ...test, ...START }))),
      view.back$.pipe(map(() => null)),
    ).pipe(startWith(null, opening?.place ?? null));
    const bindPlace = ([before, place]: [TestPlace | null, TestPlace | null]): Subscription => {
      fragment.next(linkTo(place));
      if (place) return bindTest(sandbox, place, view, fragment);
      view.show(list.element, { isList: true });
      return list.bind(reports$, before);
    };
    return view.dialog.bind(
      place$.pipe(pairwise(), bindLatest(bindPlace)).subscribe(),
      keepInAddress({
        fragment$: fragment,
        isLinked: opening !== null,
        onLeave: () => view.dialog.close(),
      }),
    );
  };
  return opening$.pipe(bindLatest(open)).subscribe();
}

function runFile(sandbox: Sandbox, file: string): Observable<FileReport> {
  return sandbox.runTests({ file }).pipe(
    // A test that fails before its marbles run cannot be told from one that has none.
    filter(({ result, failure }) => result !== null || failure !== null),
    map((test) => ({ tests: [test], problem: null })),
    catchError((error) => of({ tests: [], problem: problemOf(error) })),
    reduce(
      (report: FileReport, { tests, problem }) => ({
        file,
        tests: [...report.tests, ...tests],
        problem,
      }),
      { file, tests: [], problem: null },
    ),
  );
}

/** Runs a test and shows it, and runs it again at each change of its marbles. */
function bindTest(
  sandbox: Sandbox,
  place: TestPlace,
  page: TestsDialog,
  fragment: Observer<string>,
): Subscription {
  const { file, test } = place;
  const { files, tests } = sandbox.sources;
  const failed = (failure: Problem): TestReport => ({
    file,
    name: test,
    line: 1,
    result: null,
    failure,
  });
  const missing = { kind: 'error', message: `${file} has no marble test "${test}".` } as const;
  const run = (edits: Texts): Observable<TestReport> =>
    (tests.includes(file) ? sandbox.runTests({ file, test, edits, isTraced: true }) : EMPTY).pipe(
      defaultIfEmpty(failed(missing)),
      catchError((error) => of(failed(problemOf(error)))),
    );

  return run(place.edits)
    .pipe(
      bindLatest((report) => {
        const { result, failure } = report;
        if (!result) return page.showProblem(problemInWords(failure ?? missing));
        const view = new TestView(report, files);
        const state$ = workbenchOf(view.workbench.event$, {
          place,
          first: { ...report, result },
          run: (edits) => run(edits).pipe(map((ran) => ({ ...ran, result: ran.result ?? result }))),
          problemIn: lineProblem,
        }).pipe(shareReplay({ bufferSize: 1, refCount: true }));
        const link$ = state$.pipe(map(({ step, edits }) => linkTo({ file, test, step, edits })));
        page.show(view.element);
        return bindAll(
          view.bind(state$),
          link$.subscribe(fragment),
          bindCopyLink(
            view.workbench.link$.pipe(withLatestFrom(link$, (_, link) => link)),
            page.dialog,
          ),
        );
      }),
    )
    .subscribe();
}
