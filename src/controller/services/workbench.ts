import { switchMap, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Workbench } from '../../model/marbles/workbench.ts';
import { copyText } from '../../view/shared/export.ts';
import type { WorkbenchView } from '../../view/shared/marbles/workbench.ts';

/** Hands a student's steps and edits to the model. `fragment` is what "Copy link" copies. */
export function bindWorkbench(
  model: Workbench,
  view: WorkbenchView,
  fragment: () => string,
  say: (text: string) => void,
): Subscription {
  const copyLink = async (): Promise<string> => {
    const link = new URL(fragment(), location.href).href;
    return (await copyText(link)) ? `Copied ${link}` : link;
  };
  return bindAll(
    view.bind(),
    view.cursorMove$.subscribe((move) =>
      'by' in move ? model.step(move.by) : model.seek(move.to),
    ),
    view.editor.edit$.subscribe(({ line, edit, text }) => model.edit(line, edit, text)),
    view.texts.typed$.subscribe(({ line, text }) => model.type(line, text)),
    view.reset$.subscribe(() => model.reset()),
    view.link$.pipe(switchMap(copyLink)).subscribe(say),
  );
}
