// All that needs the sandbox: the pages with an editor, their games, and the judging of claims.
import {
  combineLatest,
  distinctUntilChanged,
  EMPTY,
  filter,
  map,
  merge,
  mergeMap,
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
import { solutionOf } from '../../model/course/seam.ts';
import { fragmentOf } from '../../model/course/link.ts';
import { pagesIn } from '../../model/course/assignment.ts';
import { claimsIn, notebookWith, versionsOf, type Notebook } from '../../model/course/notebook.ts';
import { routeTo, type Route } from '../../model/course/route.ts';
import { acceptancesOf, draftToEdit } from '../../model/course/shown.ts';
import { changedIn, taskOf } from '../../model/course/task.ts';
import { verdictsOf } from '../../model/course/verdict.ts';
import { MAX_EDIT_CHARACTERS, type Files } from '../../model/marbles/program.ts';
import type { Content } from '../../view/course/dialog.ts';
import { LiveView } from '../../view/course/live.ts';
import { assignmentWords, exerciseWords, workshopWords } from '../../view/course/words.ts';
import { WritingView } from '../../view/course/writing.ts';
import { bindCopyLink } from '../../view/shared/copy-link.ts';
import { Sandbox } from '../services/sandbox/sandbox.ts';
import type { Services } from '../services/services.ts';
import { judge, judgeCore } from './judge.ts';
import { bindLive } from './live.ts';
import type { PageNeeds } from './page.ts';
import { bindPlay } from './play.ts';

const REPLACED = 'The code that was here is under “Earlier versions”.';
const TOO_LONG = `Code of over ${MAX_EDIT_CHARACTERS} characters is not kept. Shorten it, or undo.`;

/** An exercise, or the workshop. Edits go to the notebook, and its code to the editor and the tests. */
export function writingPage(needs: PageNeeds, { games, inputs }: Services): Content {
  const { first, shown$, change, navigate, dialog, types } = needs;
  const { page } = first.route;
  const sandbox = new Sandbox();
  const { files } = sandbox.sources;
  const { exercise, starters, paths, pauseMs, editsOf } = taskOf(page, files);
  const changed = changedIn(first.code, starters);
  const words = exercise
    ? exercise.assignment
      ? assignmentWords(exercise, exercise.assignment.tests)
      : exerciseWords(exercise, solutionOf(exercise, files))
    : workshopWords(changed);
  const live = exercise?.dom && new LiveView(exercise, exercise.dom.columns);
  const wanted = [...changed, ...Object.keys(first.code), 'outcome.ts'];
  const canPlay = !exercise || (!live && !!exercise.play);
  // A game that is to be downloaded must not be offered the project's files to import.
  const importable = exercise?.name === 'whole-game' ? {} : files;
  const view = new WritingView({ ...words, live: live?.element }, paths, wanted, canPlay);

  // What is typed is shown and judged even if it is too long for the notebook.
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
    (code) =>
      exercise ? judge(sandbox, exercise, code[exercise.name]!) : judgeCore(sandbox, editsOf(code)),
    pauseMs,
  ).pipe(shareReplay({ bufferSize: 1, refCount: true }));
  const versions$ = combineLatest([shown$, view.file$], ({ notebook, draft }, file) =>
    versionsOf(notebook, draft, file),
  ).pipe(distinctJson());

  const warning$ = editing$.pipe(
    map(({ code }) => Object.values(code).some(({ length }) => length > MAX_EDIT_CHARACTERS)),
    distinctUntilChanged(),
    map((isTooLong) => (isTooLong ? TOO_LONG : '')),
  );
  const typed$ = view.typed$.pipe(
    filter(({ text }) => text.length <= MAX_EDIT_CHARACTERS),
    startWith(null),
    pairwise(),
    map(([before, typed]) => ({ ...typed!, typedBefore: before?.text })),
  );
  const replaced$ = merge(view.restore$, view.startOver$.pipe(map(() => null))).pipe(
    withLatestFrom(view.file$, shown$, (version, file, { sent }) => ({
      file,
      text: version ?? sent[file] ?? starters[file]!,
    })),
  );
  const edit$ = merge(typed$, replaced$).pipe(
    withLatestFrom(shown$, (edit, shown) => {
      const [draft, starter] = [draftToEdit(shown), starters[edit.file]];
      return { kind: 'edit', ...edit, draft, starter, sent: shown.sent } as const;
    }),
  );
  // To run an assignment, or to answer it, is to take it up. A link's work brings none of its own.
  const accepted$ = merge(view.run$, view.typed$).pipe(
    withLatestFrom(shown$),
    mergeMap(([, { source, notebook }]) => {
      const isNew = source === 'copy' && !pagesIn(notebook).some(({ id }) => id === page.id);
      return source === 'own' || isNew ? acceptancesOf(page, notebook) : [];
    }),
  );
  const judged$ = verdict$.pipe(
    withLatestFrom(editing$),
    filter(
      ([verdict, { source }]) => source !== 'link' && !!verdict && verdict.result !== 'running',
    ),
    map(([verdict, { draft, code }]): Change => {
      return { kind: 'judged', draft, code, passes: verdict?.result === 'pass' };
    }),
  );
  // The shown file goes along even if it is untouched, so that a link always holds its code.
  const link$ = view.link$.pipe(
    withLatestFrom(editing$, view.file$, (_, { code }, file) =>
      Object.fromEntries([file, ...changedIn(code, starters)].map((file) => [file, code[file]!])),
    ),
    map((code) => fragmentOf(routeTo(page, notebookWith(code)))),
  );
  const play$ = view.play$.pipe(
    switchMap(() => games.confirmLeaving()),
    withLatestFrom(editing$, (_, { code }) => ({ kind: 'play', code }) as const),
  );

  const bind = (): Subscription =>
    bindAll(
      view.bind({
        editing$,
        verdict$,
        versions$,
        askAbout: (path) => types.about(path, importable),
      }),
      live && bindLive(live, { exercise, sandbox, editing$, verdict$, random: inputs.random }),
      edit$.subscribe((edit) => {
        change(edit);
        navigate({ kind: 'edited', mine: edit.draft.copy });
      }),
      merge(accepted$, judged$).subscribe(change),
      merge(play$, view.run$.pipe(map(() => ({ kind: 'run' }) as const))).subscribe(navigate),
      bindCopyLink(link$, dialog),
      replaced$.subscribe(() => dialog.say(REPLACED)),
      warning$.subscribe(dialog.warn),
    );
  return { element: view.element, bind };
}

export function bindGame(
  { route, code }: { route: Route; code: Files },
  back: () => void,
  services: Services,
): Subscription {
  const sandbox = new Sandbox();
  const { exercise, editsOf } = taskOf(route.page, sandbox.sources.files);
  const fragment = fragmentOf(route);
  return bindPlay({ sandbox, exercise, edits: editsOf(code), fragment, back }, services);
}

/** Runs the code that is only said to be done. Each verdict ends a claim, and the next one's turn comes. */
export function judgeClaims(notebook$: Observable<Notebook>): Observable<Change> {
  const sandbox = new Sandbox();
  return notebook$.pipe(
    map((notebook) => claimsIn(notebook, pagesIn(notebook))[0]),
    distinctJson(),
    switchMap((claim) => {
      if (!claim) return EMPTY;
      const { draft, exercise, code } = claim;
      return judge(sandbox, exercise, code[exercise.name] ?? '').pipe(
        map(({ result }): Change => ({ kind: 'judged', draft, code, passes: result === 'pass' })),
      );
    }),
  );
}

function distinctJson<T>(): MonoTypeOperatorFunction<T> {
  return distinctUntilChanged((a, b) => JSON.stringify(a) === JSON.stringify(b));
}
