import {
  combineLatest,
  defer,
  distinctUntilChanged,
  filter,
  map,
  merge,
  pairwise,
  share,
  shareReplay,
  startWith,
  switchMap,
  withLatestFrom,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../../model/binding.ts';
import { assignmentIn, pageOf, type Assignment } from '../../../model/course/assignment.ts';
import { ANSWER } from '../../../model/course/exercise.ts';
import { fragmentOf } from '../../../model/course/link.ts';
import { versionsOf, type Notebook } from '../../../model/course/notebook.ts';
import { routeTo } from '../../../model/course/route.ts';
import {
  authoredIn,
  DRAFT,
  fileOf,
  newName,
  readinessOf,
  type Authored,
  type Check,
} from '../../../model/course/teaching/authored.ts';
import { EXAMPLES } from '../../../model/course/teaching/examples.ts';
import { RUNNING, verdictsOf, type Verdict } from '../../../model/course/verdict.ts';
import type { Random } from '../../../model/random.ts';
import { bindUnlessNull, reportErrors } from '../../../model/shared/operators.ts';
import type { Content } from '../../../view/course/dialog.ts';
import { downloadLink } from '../../../view/course/hand-in.ts';
import { AssignmentView } from '../../../view/course/teaching/assignment.ts';
import { AuthoringView } from '../../../view/course/teaching/authoring.ts';
import { bindCopyLink } from '../../../view/shared/copy-link.ts';
import type { Sandbox } from '../../services/sandbox/sandbox.ts';
import type { Progress } from '../../services/storage/progress.ts';
import { judge } from '../judge.ts';
import { storeChange } from '../notebook.ts';
import type { PageNeeds } from '../page.ts';

interface Needs extends PageNeeds {
  readonly sandbox: Sandbox;
  /** The teacher's own notebook, and where it is stored. */
  readonly notebook$: Observable<Notebook>;
  readonly progress: Progress;
  readonly random: Random;
}

const PAUSE_MS = 400;

/** The teacher's assignments: one is open, and is checked as it is written. */
export function authoringPage(needs: Needs): Content {
  const { notebook$, progress, random, dialog } = needs;
  const view = new AuthoringView();
  const all$ = notebook$.pipe(map(authoredIn));
  const added$ = merge(
    view.new$.pipe(map((kind) => ({ ...EXAMPLES[kind], name: newName(random) }))),
    view.opened$.pipe(
      switchMap((file) =>
        defer(() => assignmentInFile(file)).pipe(
          reportErrors((reason) => dialog.warn(`Cannot open ${file.name}. ${reason}`)),
        ),
      ),
    ),
  ).pipe(share());
  const chosen$ = merge(view.chosen$, added$.pipe(map(({ name }) => name))).pipe(startWith(null));
  const name$ = combineLatest([all$, chosen$]).pipe(
    map(([all, chosen]) => (all.find(({ name }) => name === chosen) ?? all[0])?.name ?? null),
    distinctUntilChanged(),
    shareReplay({ bufferSize: 1, refCount: true }),
  );

  const bindOne = (name: string): Subscription => {
    const one = new AssignmentView();
    return bindAll(view.show(one.element), bindAssignment(name, one, needs));
  };
  const bind = (): Subscription =>
    bindAll(
      added$.subscribe(({ name, ...parts }) => {
        for (const [part, text] of Object.entries(parts))
          storeChange(progress, { kind: 'edit', draft: DRAFT, file: fileOf(name, part), text });
      }),
      view.bind(all$, name$),
      name$.pipe(bindUnlessNull(bindOne)).subscribe(),
      view.remove$.pipe(withLatestFrom(name$, notebook$)).subscribe(([, name, notebook]) => {
        const keys = [...notebook.keys()].filter((key) => key.includes(name!));
        progress.setAll(keys.map((key) => [key, null]));
      }),
    );
  return { element: view.element, bind };
}

function bindAssignment(name: string, view: AssignmentView, needs: Needs): Subscription {
  const { notebook$, progress, sandbox, dialog, types } = needs;
  const authored$ = notebook$.pipe(
    map((notebook) => authoredIn(notebook).find((one) => one.name === name)),
    filter((authored) => authored !== undefined),
  );
  // They are run as the hand-ins will be, so that tests which pass here work there.
  const verdictsOn = (part: keyof Check): Observable<Verdict> =>
    verdictsOf(
      authored$.pipe(distinctUntilChanged((a, b) => a[part] === b[part] && a.tests === b.tests)),
      (authored) => judge(sandbox, pageOf(authored).exercise, authored[part], 'sealed'),
      PAUSE_MS,
    ).pipe(map((verdict) => verdict ?? RUNNING));
  const check$ = combineLatest({
    starter: verdictsOn('starter'),
    solution: verdictsOn('solution'),
  }).pipe(shareReplay({ bufferSize: 1, refCount: true }));
  const versions$ = combineLatest([notebook$, view.part$], (notebook, part) =>
    versionsOf(notebook, DRAFT, fileOf(name, part)),
  );

  const edit$ = merge(
    view.typed$.pipe(
      startWith(null),
      pairwise(),
      map(([before, typed]) => ({ ...typed!, typedBefore: before?.text })),
    ),
    view.restored$,
  );
  const ifReady = (press$: Observable<unknown>): Observable<Authored> =>
    press$.pipe(
      withLatestFrom(check$),
      filter(([, check]) => readinessOf(check) === 'ready'),
      withLatestFrom(authored$, (_, authored) => authored),
    );
  const linkOf = (assignment: Assignment): string => fragmentOf(routeTo(pageOf(assignment)));

  // The tests are typed against the solution.
  const askAbout = (path: string, { solution }: Authored): ReturnType<typeof types.about> =>
    types.about(path, { ...sandbox.sources.files, [ANSWER]: solution });
  return bindAll(
    view.bind({ authored$, check$, versions$, askAbout }),
    edit$.subscribe(({ part, ...edit }) =>
      storeChange(progress, { kind: 'edit', draft: DRAFT, file: fileOf(name, part), ...edit }),
    ),
    bindCopyLink(ifReady(view.link$).pipe(map(linkOf)), dialog),
    ifReady(view.file$).subscribe((one) => downloadLink(pageOf(one).title, linkOf(one))),
  );
}

/** A colleague's assignment, or the teacher's own from another computer. It has no solution. */
async function assignmentInFile(file: File): Promise<Assignment> {
  const [, packed] = /#assignment=(\S+)/.exec(await file.slice(0, 3_000_000).text()) ?? [];
  if (!packed) throw new RangeError('It is not the file of an assignment.');
  return assignmentIn(packed);
}
