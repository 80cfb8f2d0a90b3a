import { map, shareReplay, switchMap, type Observable, type Subscription } from 'rxjs';
import { bindAll, bindLatest } from '../../model/binding.ts';
import { LESSONS } from '../../model/lessons/catalogue.ts';
import type { Lesson } from '../../model/lessons/lesson.ts';
import { linkTo, type LessonPlace } from '../../model/lessons/link.ts';
import { LessonModel } from '../../model/lessons/state.ts';
import { LessonsDialog } from '../../view/lessons/dialog.ts';
import { LessonView } from '../../view/lessons/lesson.ts';
import { keepInAddress } from '../services/address.ts';
import { bindWorkbench } from '../services/workbench.ts';

export { placeInLink } from '../../model/lessons/link.ts';

/** Opens the dialog at each place, or for null at the first lesson. */
export function bindLessons(place$: Observable<LessonPlace | null>): Subscription {
  // A student's changes last until they are reset, or the page is left.
  const models = new Map<Lesson, LessonModel>();
  const modelOf = (lesson: Lesson): LessonModel => {
    if (!models.has(lesson)) models.set(lesson, new LessonModel(lesson));
    return models.get(lesson)!;
  };

  const open = (place: LessonPlace | null): Subscription => {
    // Everybody who follows a link sees the same marbles.
    if (place) models.set(place.lesson, new LessonModel(place.lesson, place));
    const view = new LessonsDialog(LESSONS, place?.lesson);
    const model$ = view.lesson$.pipe(map(modelOf), shareReplay({ bufferSize: 1, refCount: true }));
    const fragment$ = model$.pipe(
      switchMap(({ lesson, state$ }) => state$.pipe(map((state) => linkTo(lesson, state)))),
    );
    return view.dialog.bind(
      model$.pipe(bindLatest((model) => bindLesson(model, view))).subscribe(),
      keepInAddress({ fragment$, isLinked: place !== null, onLeave: () => view.dialog.close() }),
    );
  };
  return place$.pipe(bindLatest(open)).subscribe();
}

/** Puts one lesson on the page, and hands the student's changes to it. */
function bindLesson(model: LessonModel, lessons: LessonsDialog): Subscription {
  const view = new LessonView(model.lesson);
  lessons.show(view.element);
  return bindAll(
    bindWorkbench(
      model,
      view.workbench,
      () => linkTo(model.lesson, model.state),
      lessons.dialog.say,
    ),
    // Read from the model: an edit's new result comes before the edit itself has reached everybody.
    model.state$.subscribe(() => {
      view.workbench.show(model.state);
      view.board.show(model.faces);
    }),
  );
}
