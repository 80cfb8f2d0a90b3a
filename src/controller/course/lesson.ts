import {
  combineLatest,
  distinctUntilChanged,
  filter,
  map,
  merge,
  skip,
  startWith,
  switchMap,
  withLatestFrom,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { LessonModel } from '../../model/course/lessons/state.ts';
import { fragmentOf } from '../../model/course/link.ts';
import { hasMark, markKey, notebookOf } from '../../model/course/notebook.ts';
import { routeTo, type Shown } from '../../model/course/route.ts';
import { placeInText } from '../../model/marbles/link.ts';
import { LessonView } from '../../view/course/lesson.ts';
import { bindCopyLink } from '../../view/shared/copy-link.ts';
import { bindWorkbench } from '../services/workbench.ts';
import type { PageNeeds } from './page.ts';

/** Puts one lesson on the page, and hands the student's changes to it. */
export function bindLesson(model: LessonModel, needs: PageNeeds): Subscription {
  const { shown$, change, setPlace } = needs;
  const view = new LessonView(model.lesson);
  needs.view.show(view.element);

  // Only the student's own step onto the goal solves it: not a link's marbles, nor the answer's.
  const solved$ = view.showAnswer$.pipe(
    startWith(null),
    switchMap((click) => {
      if (click) model.showAnswer();
      return model.state$.pipe(
        map(() => model.isDone),
        distinctUntilChanged(),
        skip(1),
        filter(Boolean),
      );
    }),
  );
  const mark$ = merge(
    view.showAnswer$.pipe(map(() => 'shown' as const)),
    solved$.pipe(map(() => 'done' as const)),
  );
  // A link to a solved lesson says how it was solved, so that the reader's own marks play no part.
  const linkOf = ({ route, notebook, draft }: Shown): string => {
    const mark = markKey(hasMark(notebook, 'shown', draft) ? 'shown' : 'done', draft);
    const work = model.isDone ? notebookOf([[mark, true]]) : null;
    return fragmentOf(routeTo(route.page, work)) + placeInText(model.state);
  };

  return bindAll(
    view.bind(),
    bindWorkbench(model, view.workbench),
    bindCopyLink(
      view.workbench.link$.pipe(withLatestFrom(shown$, (_, shown) => linkOf(shown))),
      needs.view.dialog,
    ),
    mark$.pipe(withLatestFrom(shown$)).subscribe(([mark, { source, draft }]) => {
      if (source === 'own') change({ kind: 'mark', mark, draft });
    }),
    // Read from the model: an edit's new result comes before the edit itself has reached everybody.
    combineLatest([shown$, model.state$]).subscribe(([{ notebook, draft }]) => {
      const { state, faces, isDone } = model;
      view.show(state, faces, isDone, hasMark(notebook, 'shown', draft));
      setPlace(placeInText(state));
    }),
  );
}
