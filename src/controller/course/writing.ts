// The pages with an editor: an exercise, and the workshop.
import {
  combineLatest,
  distinctUntilChanged,
  EMPTY,
  filter,
  map,
  merge,
  pairwise,
  shareReplay,
  startWith,
  switchMap,
  withLatestFrom,
  type MonoTypeOperatorFunction,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Change } from '../../model/course/changes.ts';
import { ANSWER, editsOf, solutionOf, type Exercise } from '../../model/course/exercise.ts';
import { fragmentOf } from '../../model/course/link.ts';
import {
  claimsIn,
  codeOf,
  copyIdOf,
  notebookWith,
  versionsOf,
  type Notebook,
} from '../../model/course/notebook.ts';
import { PAGES } from '../../model/course/path.ts';
import { routeTo, type Shown } from '../../model/course/route.ts';
import { verdictsOf, type Verdict } from '../../model/course/verdict.ts';
import { MAX_EDIT_CHARACTERS, type Files } from '../../model/marbles/program.ts';
import { ExerciseView } from '../../view/course/exercise.ts';
import { workshopOf } from '../../view/course/workshop.ts';
import { WritingView } from '../../view/course/writing.ts';
import { bindCopyLink } from '../../view/shared/copy-link.ts';
import { Sandbox } from '../services/sandbox/sandbox.ts';
import type { Services } from '../services/services.ts';
import { judge, judgeCore } from './judge.ts';
import type { PageNeeds } from './page.ts';
import { bindPlay } from './play.ts';

const CORE = /^src\/model\/([\w-]+\.ts)$/;
const REPLACED = 'The code that was here is under “Earlier versions”.';
const TOO_LONG = `Code of over ${MAX_EDIT_CHARACTERS} characters is not kept. Shorten it, or undo.`;

/** What tells an exercise from the workshop. Files are by their names in the notebook. */
interface Task {
  readonly view: WritingView;
  readonly starters: Files;
  /** How long the typing must rest before the tests run. */
  readonly pauseMs: number;
  readonly editsOf: (code: Files) => Files;
  readonly judge: (code: Files) => Observable<Verdict>;
  readonly exercise?: Exercise;
}

export function bindWriting(first: Shown, needs: PageNeeds, services: Services): Subscription {
  const { shown$, change, navigate, giveWay } = needs;
  const { dialog } = needs.view;
  const { page } = first.route;
  const sandbox = new Sandbox();
  const task =
    page.kind === 'exercise' ? exerciseIn(sandbox, page.exercise) : workshopIn(sandbox, first.code);
  const { view, starters, exercise } = task;

  // What is typed shows at once, even if it is too long for the notebook.
  const editing$ = shown$.pipe(
    map(({ source, draft, mayRun, code }) => ({ source, draft, mayRun, code })),
    distinctJson(),
    switchMap((stored) =>
      view.typed$.pipe(
        map(({ file, text }) => ({ [file]: text })),
        startWith({}),
        map((typed) => ({ ...stored, code: { ...starters, ...stored.code, ...typed } })),
      ),
    ),
    distinctJson(),
    shareReplay({ bufferSize: 1, refCount: true }),
  );
  const verdict$ = verdictsOf(
    editing$.pipe(map(({ code, mayRun }) => (mayRun ? code : null))),
    task.judge,
    task.pauseMs,
  ).pipe(shareReplay({ bufferSize: 1, refCount: true }));
  const versions$ = combineLatest([shown$, view.file$], ({ notebook, draft }, file) =>
    versionsOf(notebook, draft, file),
  ).pipe(distinctJson());

  const typed$ = view.typed$.pipe(
    filter(({ text }) => text.length <= MAX_EDIT_CHARACTERS),
    startWith(null),
    pairwise(),
    map(([before, typed]) => ({ ...typed!, typedBefore: before?.text })),
  );
  const replaced$ = merge(view.restore$, view.startOver$.pipe(map(() => null))).pipe(
    withLatestFrom(view.file$, shown$, (version, file, { sent }) => ({
      file,
      text: version ?? sent[file] ?? starters[file] ?? '',
    })),
  );
  const edit = ({ file, text, typedBefore }: Typed, { source, draft, sent }: Shown): void => {
    const copy = source === 'link' ? copyIdOf(sent) : draft.copy;
    const mine = { page: page.id, copy };
    const code = copy || text !== starters[file] ? text : null;
    if (copy) change({ kind: 'copy', draft: mine, sent });
    change({ kind: 'edit', draft: mine, file, code, typedBefore });
    if (copy && source === 'link') navigate({ kind: 'copied', mine: copy });
  };
  // The shown file goes along even if it is untouched, so that a link always holds its code.
  const link$ = view.link$.pipe(
    withLatestFrom(editing$, view.file$, (_, { code }, shownFile) =>
      Object.entries(code).filter(([file, text]) => file === shownFile || text !== starters[file]),
    ),
    map((files) => fragmentOf(routeTo(page, notebookWith(Object.fromEntries(files))))),
  );

  needs.view.show(view.element);
  return bindAll(
    view.bind({ editing$, verdict$, versions$ }),
    merge(typed$, replaced$)
      .pipe(withLatestFrom(shown$))
      .subscribe(([typed, shown]) => edit(typed, shown)),
    replaced$.subscribe(() => dialog.say(REPLACED)),
    view.typed$
      .pipe(filter(({ text }) => text.length > MAX_EDIT_CHARACTERS))
      .subscribe(() => dialog.warn(TOO_LONG)),
    view.run$.subscribe(() => navigate({ kind: 'run' })),
    verdict$
      .pipe(
        filter((verdict) => verdict !== null),
        filter(({ result }) => result !== 'running'),
        withLatestFrom(editing$),
        filter(([, { source }]) => source !== 'link'),
      )
      .subscribe(([{ result }, { draft, code }]) => {
        const passes = result === 'pass';
        if (draft.copy) change({ kind: 'mark', mark: 'trusted', draft });
        if (exercise) change({ kind: 'judged', draft, code: code[exercise.name] ?? '', passes });
      }),
    bindCopyLink(link$, dialog),
    view.play$
      .pipe(
        switchMap(() => services.games.confirmLeaving()),
        withLatestFrom(shown$, editing$),
      )
      .subscribe(([, shown, { code }]) => {
        const play = { sandbox, exercise, edits: task.editsOf(code) };
        const fragment = fragmentOf(shown.route);
        giveWay(shown, (back) => bindPlay({ ...play, fragment, back }, services));
      }),
  );
}

interface Typed {
  readonly file: string;
  readonly text: string;
  readonly typedBefore?: string;
}

/** Runs the code that is only said to be done, one exercise after another. */
export function judgeClaims(notebook$: Observable<Notebook>): Observable<Change> {
  const sandbox = new Sandbox();
  const claims$ = notebook$.pipe(
    map((notebook) =>
      claimsIn(notebook).flatMap((draft) => {
        const page = PAGES.find(({ id }) => id === draft.page);
        if (page?.kind !== 'exercise') return [];
        const { exercise } = page;
        return { draft, exercise, code: codeOf(notebook, draft)[exercise.name] ?? '' };
      }),
    ),
  );
  return claims$.pipe(
    map(([claim]) => claim),
    distinctJson(),
    switchMap((claim) => {
      if (!claim) return EMPTY;
      const { draft, exercise, code } = claim;
      return judge(sandbox, exercise, code).pipe(
        map(({ result }): Change => ({ kind: 'judged', draft, code, passes: result === 'pass' })),
      );
    }),
  );
}

function exerciseIn(sandbox: Sandbox, exercise: Exercise): Task {
  const { files } = sandbox.sources;
  const { name } = exercise;
  const words = new ExerciseView(exercise, solutionOf(exercise, files));
  return {
    exercise,
    view: new WritingView(words, { [name]: ANSWER }, name),
    starters: { [name]: exercise.starter },
    pauseMs: 100,
    editsOf: (code) => editsOf(exercise, files, code[name] ?? ''),
    judge: (code) => judge(sandbox, exercise, code[name] ?? ''),
  };
}

function workshopIn(sandbox: Sandbox, written: Files): Task {
  const { files } = sandbox.sources;
  const core = Object.keys(files)
    .filter((path) => CORE.test(path))
    .sort()
    .map((path) => [path.replace(CORE, '$1'), path] as const);
  const starters = Object.fromEntries(core.map(([name, path]) => [name, files[path] ?? '']));
  const changedIn = (code: Files): typeof core =>
    core.filter(([name]) => name in code && code[name] !== starters[name]);
  const editsOf = (code: Files): Files =>
    Object.fromEntries(changedIn(code).map(([name, path]) => [path, code[name] ?? '']));
  const changed = changedIn(written).map(([name]) => name);
  const first = changed[0] ?? core.find(([name]) => name in written)?.[0] ?? 'outcome.ts';
  return {
    view: new WritingView(workshopOf(changed), Object.fromEntries(core), first),
    starters,
    pauseMs: 400,
    editsOf,
    judge: (code) => judgeCore(sandbox, editsOf(code)),
  };
}

function distinctJson<T>(): MonoTypeOperatorFunction<T> {
  return distinctUntilChanged((a, b) => JSON.stringify(a) === JSON.stringify(b));
}
