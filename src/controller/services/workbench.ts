import { map, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Workbench } from '../../model/marbles/workbench.ts';
import { bindCopyLink } from '../../view/shared/copy-link.ts';
import type { Dialog } from '../../view/shared/dialog.ts';
import type { WorkbenchView } from '../../view/shared/marbles/workbench.ts';

/** Hands a student's steps and edits to the model. `fragment` is what "Copy link" copies. */
export function bindWorkbench(
  model: Workbench,
  view: WorkbenchView,
  fragment: () => string,
  dialog: Dialog,
): Subscription {
  return bindAll(
    view.bind(),
    view.cursorMove$.subscribe((move) =>
      'by' in move ? model.step(move.by) : model.seek(move.to),
    ),
    view.editor.edit$.subscribe(({ line, edit, text }) => model.edit(line, edit, text)),
    view.texts.typed$.subscribe(({ line, text }) => model.type(line, text)),
    view.reset$.subscribe(() => model.reset()),
    bindCopyLink(view.link$.pipe(map(fragment)), dialog),
  );
}
