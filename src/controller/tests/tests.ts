import {
  BehaviorSubject,
  catchError,
  combineLatest,
  concatWith,
  defaultIfEmpty,
  EMPTY,
  from,
  map,
  merge,
  mergeMap,
  NEVER,
  of,
  reduce,
  scan,
  skip,
  startWith,
  switchMap,
  tap,
  type Observable,
  type Observer,
  type Subscription,
} from 'rxjs';
import { bindAll, bindLatest } from '../../model/binding.ts';
import type { Link } from '../../model/marbles/link.ts';
import { problemOf, type Problem, type TestReport } from '../../model/marbles/reports.ts';
import type { Texts } from '../../model/marbles/result.ts';
import { START, Workbench } from '../../model/marbles/workbench.ts';
import { linkTo, placeInLink, type TestPlace } from '../../model/tests/link.ts';
import { excerptAt, subjectsOf } from '../../model/tests/subjects.ts';
import { problemInWords } from '../../view/shared/marbles/wording.ts';
import { TestsDialog } from '../../view/tests/dialog.ts';
import { ListView, type FileReport } from '../../view/tests/list.ts';
import { TestView } from '../../view/tests/test.ts';
import { keepInAddress } from '../services/address.ts';
import { Sandbox } from '../services/sandbox/sandbox.ts';
import { bindCopyLink } from '../../view/shared/copy-link.ts';
import { bindWorkbench } from '../services/workbench.ts';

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
  const finished = new Map<string, FileReport>();
  const reports$ = from(sandbox.sources.tests).pipe(
    mergeMap(
      (file) => (finished.has(file) ? of(finished.get(file)!) : runFile(sandbox, file)),
      FILES_AT_ONCE,
    ),
    tap((report) => finished.set(report.file, report)),
    scan((reports, report) => [...reports, report], [] as FileReport[]),
    startWith([]),
  );

  const open = (opening: Opening | null): Subscription => {
    const view = new TestsDialog();
    const list = new ListView(sandbox.sources.tests);
    const fragment = new BehaviorSubject(linkTo(opening?.place ?? null, opening?.place ?? START));
    let last: TestPlace | null = null;
    const show = (place: TestPlace | null): Subscription => {
      fragment.next(linkTo(place, place ?? START));
      if (place) return bindTest(sandbox, (last = place), view, fragment);
      view.showList(list.element);
      const running = reports$.subscribe((reports) => list.show(reports));
      if (last) list.focus(last);
      return running;
    };
    const place$ = merge(
      list.chosen$.pipe(map((test) => ({ ...test, ...START }))),
      view.back$.pipe(map(() => null)),
    );
    return view.dialog.bind(
      place$.pipe(startWith(opening?.place ?? null), bindLatest(show)).subscribe(),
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
  const tests: TestReport[] = [];
  return sandbox.runTests({ file }).pipe(
    tap((test) => test.result && tests.push(test)),
    reduce(() => null, null),
    catchError((error) => of(problemOf(error))),
    map((problem) => ({ file, tests, problem })),
  );
}

/** Runs a test and shows it, and runs it again at each change of its marbles. */
function bindTest(
  sandbox: Sandbox,
  place: TestPlace,
  tests: TestsDialog,
  fragment: Observer<string>,
): Subscription {
  const { file, test } = place;
  const { files } = sandbox.sources;
  const missing = { kind: 'error', message: `${file} has no marble test "${test}".` } as const;
  const run = (edits: Texts): Observable<Pick<TestReport, 'line' | 'result' | 'failure'>> =>
    (sandbox.sources.tests.includes(file) ? sandbox.runTests({ file, test, edits }) : EMPTY).pipe(
      defaultIfEmpty({ line: 1, result: null, failure: missing }),
      catchError((error) => of({ line: 1, result: null, failure: problemOf(error) })),
    );

  return run(place.edits)
    .pipe(
      // A binding ends with its source, and this one is to outlast the run.
      concatWith(NEVER),
      bindLatest(({ line, result, failure }) => {
        if (!result) return bindAll(tests.showProblem(problemInWords(failure ?? missing)));
        const model = new Workbench(result, place);
        const failures = new BehaviorSubject<Problem | null>(failure);
        const source = excerptAt(files, file, line);
        const view = new TestView(test, source, subjectsOf(files, source));
        tests.showTest(view.element);
        return bindAll(
          view.bind(),
          bindWorkbench(model, view.workbench),
          bindCopyLink(
            view.workbench.link$.pipe(map(() => linkTo(place, model.state))),
            tests.dialog,
          ),
          model.edits$.pipe(skip(1), switchMap(run)).subscribe((report) => {
            if (report.result) model.show(report.result);
            failures.next(report.failure);
          }),
          combineLatest([model.state$, failures]).subscribe(([state, failure]) => {
            view.workbench.show(state, failure);
            fragment.next(linkTo(place, state));
          }),
        );
      }),
    )
    .subscribe();
}
