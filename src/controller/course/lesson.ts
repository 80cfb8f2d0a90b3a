import type { Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { linkTo } from '../../model/course/lessons/link.ts';
import type { LessonModel } from '../../model/course/lessons/state.ts';
import { placeInText } from '../../model/marbles/link.ts';
import { LessonView } from '../../view/course/lesson.ts';
import { bindWorkbench } from '../services/workbench.ts';
import type { Visit } from './visit.ts';

/** Puts one lesson on the page, and hands the student's changes to it. */
export function bindLesson(model: LessonModel, visit: Visit): Subscription {
  const { lesson } = model;
  const view = new LessonView(lesson);
  visit.view.show(view.element);
  // Marbles that came by link are somebody else's answer.
  const { edits: arrived } = model.state;
  return bindAll(
    view.bind(),
    bindWorkbench(model, view.workbench, () => linkTo(lesson, model.state), visit.view.dialog),
    view.showAnswer$.subscribe(() => model.showAnswer()),
    // Read from the model: an edit's new result comes before the edit itself has reached everybody.
    model.state$.subscribe(() => {
      const { state, faces, isDone } = model;
      view.show(state, faces, isDone);
      visit.setPlace(placeInText(state));
      if (isDone && state.edits !== arrived) visit.notebook.markDone(visit.page.id);
    }),
  );
}
