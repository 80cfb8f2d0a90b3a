import { Subscription } from 'rxjs';
import { linkTo } from '../../model/lessons/link.ts';
import type { Study } from '../../model/lessons/study.ts';
import { LessonView } from '../../view/lessons/lesson.ts';
import type { ShelfView } from '../../view/lessons/shelf.ts';
import { copyText } from '../../view/widgets/clipboard.ts';

/** Puts one lesson on the page, and hands the student's changes to it. */
export function bindStudy(study: Study, shelf: ShelfView): Subscription {
  const view = new LessonView(study.lesson);
  shelf.show(view.element);

  const copyLink = async (): Promise<void> => {
    const link = new URL(linkTo(study.lesson, study.state.step), location.href).href;
    shelf.dialog.say((await copyText(link)) ? `Copied ${link}` : link);
  };

  const bindings = new Subscription();
  for (const binding of [
    study.state$.subscribe((state) => view.show(state)),
    view.stride$.subscribe((stride) =>
      'by' in stride ? study.step(stride.by) : study.seek(stride.to),
    ),
    view.editor.edit$.subscribe(({ line, edit }) => study.edit(line, edit)),
    view.texts.typed$.subscribe(({ line, text }) => study.type(line, text)),
    view.reset$.subscribe(() => study.reset()),
    view.link$.subscribe(() => void copyLink()),
  ]) {
    bindings.add(binding);
  }
  return bindings;
}
