import {
  combineLatest,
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
import { routeTo, type Shown } from '../../model/course/route.ts';
import { placeInText } from '../../model/marbles/link.ts';
import type { Place } from '../../model/marbles/workbench.ts';
import { LessonView } from '../../view/course/lesson.ts';
import { bindCopyLink } from '../../view/shared/copy-link.ts';
import type { PageNeeds } from './page.ts';

/** Puts one lesson on the page, at a place. `keep` hears of each later one. */
export function bindLesson(
  lesson: Lesson,
  place: Place,
  needs: PageNeeds,
  keep: (place: Place) => void,
): Subscription {
  const { shown$, change, setPlace } = needs;
  const { answer } = lesson.challenge;
  const view = new LessonView(lesson);
  needs.view.show(view.element);

  const event$ = merge(
    view.workbench.event$,
    view.showAnswer$.pipe(map(() => ({ kind: 'replace', edits: answer }) as const)),
  );
  const state$ = lessonStatesOf(lesson, place, event$).pipe(
    shareReplay({ bufferSize: 1, refCount: true }),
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
    return fragmentOf(routeTo(route.page, work)) + placeInText(state);
  };
  const link$ = view.workbench.link$.pipe(
    withLatestFrom(state$, shown$, (_, state, shown) => linkOf(state, shown)),
  );

  return bindAll(
    view.bind(
      combineLatest([state$, shown$], (state, { notebook, draft }) => ({
        ...state,
        isShown: hasMark(notebook, 'shown', draft),
      })),
    ),
    bindCopyLink(link$, needs.view.dialog),
    mark$.pipe(withLatestFrom(shown$)).subscribe(([mark, { source, draft }]) => {
      if (source === 'own') change({ kind: 'mark', mark, draft });
    }),
    state$.subscribe((state) => setPlace(placeInText(state))),
    state$.subscribe(keep),
  );
}
