// All that needs the sandbox: the pages with an editor, their games, and the judging of claims.
import {
  EMPTY,
  filter,
  map,
  merge,
  mergeMap,
  shareReplay,
  switchMap,
  withLatestFrom,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Change } from '../../model/course/changes.ts';
import { paragraphsOf, solutionOf } from '../../model/course/seam.ts';
import { fragmentOf } from '../../model/course/link.ts';
import { pagesIn } from '../../model/course/assignment.ts';
import { claimsIn, type Notebook } from '../../model/course/notebook.ts';
import type { Route } from '../../model/course/route.ts';
import { acceptancesOf } from '../../model/course/shown.ts';
import { changedIn, taskOf } from '../../model/course/task.ts';
import { isUntried, verdictsOf } from '../../model/course/verdict.ts';
import type { Files } from '../../model/marbles/program.ts';
import type { Content } from '../../view/course/dialog.ts';
import { LiveView } from '../../view/course/live.ts';
import { assignmentWords, exerciseWords, workshopWords } from '../../view/course/words.ts';
import { WritingView } from '../../view/course/writing.ts';
import { playgroundButton } from '../../view/shared/marbles/playground-button.ts';
import { Sandbox } from '../services/sandbox/sandbox.ts';
import type { Services } from '../services/services.ts';
import { bindEditing, distinctJson, editingOf } from './editing.ts';
import { judge, judgeCore } from './judge.ts';
import { bindLive } from './live.ts';
import type { PageNeeds } from './page.ts';
import { bindPlay } from './play.ts';

/** An exercise, or the workshop. The tests judge whatever is in the editor. */
export function writingPage(needs: PageNeeds, { games, inputs }: Services): Content {
  const { first, shown$, change, navigate } = needs;
  const { page } = first.route;
  const sandbox = new Sandbox();
  const { files } = sandbox.sources;
  const { exercise, starters, paths, pauseMs, editsOf } = taskOf(page, files);
  const changed = changedIn(first.code, starters);
  const words = exercise
    ? exercise.assignment
      ? assignmentWords(exercise, exercise.assignment.tests)
      : exerciseWords(exercise, paragraphsOf(exercise, files), solutionOf(exercise, files))
    : workshopWords(changed);
  const live = exercise?.dom && new LiveView(exercise, exercise.dom.columns);
  const wanted = [...changed, ...Object.keys(first.code), 'outcome.ts'];
  const canPlay = !exercise || (!live && !!exercise.play);
  // A game that is to be downloaded must not be offered the project's files to import.
  const importable = exercise?.name === 'whole-game' ? {} : files;
  // The playground starts from the student's own answer, and not from a link's.
  const isOwn = exercise && !exercise.assignment && first.source === 'own';
  const playground = isOwn ? playgroundButton('exercise', exercise.name) : undefined;
  const view = new WritingView(
    { ...words, live: live?.element, playground },
    paths,
    wanted,
    canPlay,
  );

  const editing$ = editingOf(view, starters, needs);
  const verdict$ = verdictsOf(
    editing$.pipe(map(({ code, mayRun }) => (mayRun ? code : null))),
    (code) =>
      exercise ? judge(sandbox, exercise, code[exercise.name]!) : judgeCore(sandbox, editsOf(code)),
    pauseMs,
  ).pipe(shareReplay({ bufferSize: 1, refCount: true }));
  // To run an assignment, or to answer it, is to take it up. A link's work brings none of its own.
  const accepted$ = merge(view.run$, view.typed$).pipe(
    withLatestFrom(shown$),
    mergeMap(([, { source, notebook }]) => {
      const isNew = source === 'copy' && !pagesIn(notebook).some(({ id }) => id === page.id);
      return source === 'own' || isNew ? acceptancesOf(page, notebook) : [];
    }),
  );
  const play$ = view.play$.pipe(
    switchMap(() => games.confirmLeaving()),
    withLatestFrom(editing$, (_, { code }) => ({ kind: 'play', code }) as const),
  );

  const bind = (): Subscription =>
    bindAll(
      bindEditing(view, { starters, importable, editing$, verdict$ }, needs),
      live && bindLive(live, { exercise, sandbox, editing$, verdict$, random: inputs.random }),
      accepted$.subscribe(change),
      play$.subscribe(navigate),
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
        filter((verdict) => !isUntried(verdict)),
        map(({ result }): Change => ({ kind: 'judged', draft, code, passes: result === 'pass' })),
      );
    }),
  );
}
