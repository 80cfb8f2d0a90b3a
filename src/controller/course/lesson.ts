import {
  combineLatest,
  distinctUntilChanged,
  distinctUntilKeyChanged,
  filter,
  map,
  merge,
  shareReplay,
  skip,
  withLatestFrom,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Lesson } from '../../model/course/lessons/lesson.ts';
import { lessonStatesOf, type LessonState } from '../../model/course/lessons/state.ts';
import { fragmentOf } from '../../model/course/link.ts';
import { hasMark, markKey, notebookOf } from '../../model/course/notebook.ts';
import { routeTo } from '../../model/course/route.ts';
import type { Shown } from '../../model/course/shown.ts';
import type { Content } from '../../view/course/dialog.ts';
import { LessonView } from '../../view/course/lesson.ts';
import { bindCopyLink } from '../../view/shared/copy-link.ts';
import type { PageNeeds } from './page.ts';

/** One lesson. The student's marbles go into the route, and so into the address. */
export function lessonPage(lesson: Lesson, needs: PageNeeds): Content {
  const { first, shown$, change, navigate, dialog } = needs;
  const { answer } = lesson.challenge;
  const view = new LessonView(lesson);

  const event$ = merge(
    view.workbench.event$,
    view.showAnswer$.pipe(map(() => ({ kind: 'replace', edits: answer }) as const)),
  );
  const state$ = lessonStatesOf(lesson, first.route.place, event$).pipe(
    shareReplay({ bufferSize: 1, refCount: true }),
  );
  const isShown$ = shown$.pipe(
    map(({ notebook, draft }) => hasMark(notebook, 'shown', draft)),
    distinctUntilChanged(),
  );
  // Only the student's own step onto the goal solves it: not a link's marbles, nor the answer's.
  const solved$ = state$.pipe(
    distinctUntilKeyChanged('isDone'),
    skip(1),
    filter(({ isDone, edits }) => isDone && edits !== answer),
  );
  const mark$ = merge(
    view.showAnswer$.pipe(map(() => 'shown' as const)),
    solved$.pipe(map(() => 'done' as const)),
  );
  // A link to a solved lesson says how it was solved, so that the reader's own marks play no part.
  const linkOf = (state: LessonState, { route, notebook, draft }: Shown): string => {
    const mark = markKey(hasMark(notebook, 'shown', draft) ? 'shown' : 'done', draft);
    const work = state.isDone ? notebookOf([[mark, true]]) : null;
    return fragmentOf({ ...routeTo(route.page, work), place: state });
  };
  const link$ = view.workbench.link$.pipe(
    withLatestFrom(state$, shown$, (_, state, shown) => linkOf(state, shown)),
  );

  const bind = (): Subscription =>
    bindAll(
      view.bind(combineLatest([state$, isShown$], (state, isShown) => ({ ...state, isShown }))),
      bindCopyLink(link$, dialog),
      mark$.pipe(withLatestFrom(shown$)).subscribe(([mark, { source, draft }]) => {
        if (source === 'own') change({ kind: 'mark', mark, draft });
      }),
      state$.pipe(skip(1)).subscribe((place) => navigate({ kind: 'marbles', place })),
    );
  return { element: view.element, bind };
}
