import type { Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Workbench } from '../../model/marbles/workbench.ts';
import type { WorkbenchView } from '../../view/shared/marbles/workbench.ts';

/** Hands a student's steps and edits to the model. */
export function bindWorkbench(model: Workbench, view: WorkbenchView): Subscription {
  return bindAll(
    view.bind(),
    view.cursorMove$.subscribe((move) =>
      'by' in move ? model.step(move.by) : model.seek(move.to),
    ),
    view.editor.edit$.subscribe(({ line, edit, text }) => model.edit(line, edit, text)),
    view.texts.typed$.subscribe(({ line, text }) => model.type(line, text)),
    view.reset$.subscribe(() => model.reset()),
  );
}
