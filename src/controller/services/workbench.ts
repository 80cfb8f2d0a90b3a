import { switchMap, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Workbench } from '../../model/marbles/workbench.ts';
import { copyText } from '../../view/shared/export.ts';
import type { WorkbenchView } from '../../view/shared/marbles/workbench.ts';

const LONGEST_SHOWN = 300;

/** Hands a student's steps and edits to the model. `fragment` is what "Copy link" copies. */
export function bindWorkbench(
  model: Workbench,
  view: WorkbenchView,
  fragment: () => string,
  say: (text: string) => void,
): Subscription {
  return bindAll(
    view.bind(),
    view.cursorMove$.subscribe((move) =>
      'by' in move ? model.step(move.by) : model.seek(move.to),
    ),
    view.editor.edit$.subscribe(({ line, edit, text }) => model.edit(line, edit, text)),
    view.texts.typed$.subscribe(({ line, text }) => model.type(line, text)),
    view.reset$.subscribe(() => model.reset()),
    view.link$.pipe(switchMap(() => copyLink(fragment()))).subscribe(say),
  );
}

/** Copies a link to this page, and gives what to tell the student: the link itself, if it must. */
export async function copyLink(fragment: string): Promise<string> {
  const link = new URL(fragment, location.href).href;
  if (!(await copyText(link))) return link;
  return link.length > LONGEST_SHOWN ? 'The link is copied.' : `Copied ${link}`;
}
