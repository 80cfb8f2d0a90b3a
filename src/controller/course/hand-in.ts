import { map, switchMap, take, type Observable, type Subscription } from 'rxjs';
import { fragmentOf } from '../../model/course/link.ts';
import { filesIn, handInOf, type Notebook } from '../../model/course/notebook.ts';
import { CONTENTS } from '../../model/course/path.ts';
import { routeTo } from '../../model/course/route.ts';
import { reportErrors } from '../../model/shared/operators.ts';
import { downloadLink, openHandIn } from '../../view/course/hand-in.ts';
import { bindCopyLink } from '../../view/shared/copy-link.ts';
import type { Dialog } from '../../view/shared/dialog.ts';

const NO_CODE = 'This browser has no code of yours. If you worked in another, hand in from there.';

/** The link to all the work as it is now. If that is too long, the dialog says so. */
export function handInLinkOf(
  notebook$: Observable<Notebook>,
  dialog: Dialog,
  name?: string,
): Observable<string> {
  return notebook$.pipe(
    take(1),
    map((notebook) => fragmentOf(routeTo(CONTENTS, handInOf(notebook, name)))),
    reportErrors((reason) => dialog.warn(`${reason} Export a backup, under Scores.`)),
  );
}

/** Asks for a name, and gives all the student's work under it, as a link or a file. */
export function bindHandIn(notebook$: Observable<Notebook>): Subscription {
  const { dialog, link$, file$ } = openHandIn();
  const linkOf = (name: string): Observable<string> => handInLinkOf(notebook$, dialog, name);
  return dialog.bind(
    notebook$.pipe(take(1)).subscribe((notebook) => {
      if (filesIn(handInOf(notebook)).length === 0) dialog.warn(NO_CODE);
    }),
    bindCopyLink(link$.pipe(switchMap(linkOf)), dialog),
    file$
      .pipe(switchMap((name) => linkOf(name).pipe(map((fragment) => ({ name, fragment })))))
      .subscribe(({ name, fragment }) => downloadLink(`Hand-in from ${name}`, fragment)),
  );
}
