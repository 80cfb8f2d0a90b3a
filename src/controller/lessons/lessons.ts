import { switchMap, type Observable, type Subscription } from 'rxjs';
import { bindAll, bindLatest } from '../../model/binding.ts';
import { LESSONS } from '../../model/lessons/catalogue.ts';
import type { Lesson } from '../../model/lessons/lesson.ts';
import { linkTo, type LessonPlace } from '../../model/lessons/link.ts';
import { LessonModel } from '../../model/lessons/state.ts';
import { LessonsDialog } from '../../view/lessons/dialog.ts';
import { LessonView } from '../../view/lessons/lesson.ts';
import { copyText } from '../../view/shared/export.ts';

export { placeInLink } from '../../model/lessons/link.ts';

/** Opens the dialog at each place, or for null at the first lesson. */
export function bindLessons(place$: Observable<LessonPlace | null>): Subscription {
  // A student's changes last until they are reset, or the page is left.
  const models = new Map<Lesson, LessonModel>();
  const modelOf = (lesson: Lesson): LessonModel => {
    if (!models.has(lesson)) models.set(lesson, new LessonModel(lesson, null));
    return models.get(lesson)!;
  };

  const open = (place: LessonPlace | null): Subscription => {
    // Everybody who follows a link sees the same marbles.
    if (place) models.set(place.lesson, new LessonModel(place.lesson, place.step));
    const view = new LessonsDialog(LESSONS, place?.lesson);
    return view.dialog.bind(
      view.lesson$.pipe(bindLatest((lesson) => bindLesson(modelOf(lesson), view))).subscribe(),
    );
  };
  return place$.pipe(bindLatest(open)).subscribe();
}

/** Puts one lesson on the page, and hands the student's changes to it. */
function bindLesson(model: LessonModel, lessons: LessonsDialog): Subscription {
  const view = new LessonView(model.lesson);
  lessons.show(view.element);
  const copyLink = async (): Promise<string> => {
    const link = new URL(linkTo(model.lesson, model.state.step), location.href).href;
    return (await copyText(link)) ? `Copied ${link}` : link;
  };
  return bindAll(
    view.bind(),
    model.state$.subscribe((state) => view.show(state)),
    view.cursorMove$.subscribe((move) =>
      'by' in move ? model.step(move.by) : model.seek(move.to),
    ),
    view.editor.edit$.subscribe(({ line, edit }) => model.edit(line, edit)),
    view.texts.typed$.subscribe(({ line, text }) => model.type(line, text)),
    view.reset$.subscribe(() => model.reset()),
    view.link$.pipe(switchMap(copyLink)).subscribe(lessons.dialog.say),
  );
}
