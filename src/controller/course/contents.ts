import { map, switchMap, take } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { fragmentOf } from '../../model/course/link.ts';
import { handInOf } from '../../model/course/notebook.ts';
import { routeTo } from '../../model/course/route.ts';
import { reportErrors } from '../../model/shared/operators.ts';
import { ContentsView } from '../../view/course/contents.ts';
import type { Content } from '../../view/course/dialog.ts';
import { bindCopyLink } from '../../view/shared/copy-link.ts';
import type { PageNeeds } from './page.ts';

/** The whole path, and the link to all the student's work. */
export function contentsPage({ shown$, dialog }: PageNeeds): Content {
  const view = new ContentsView();
  const handIn$ = shown$.pipe(
    take(1),
    map(({ route, notebook }) => fragmentOf(routeTo(route.page, handInOf(notebook)))),
    reportErrors((reason) => dialog.warn(`${reason} Export a backup, under Scores.`)),
  );
  return {
    element: view.element,
    bind: () =>
      bindAll(view.bind(shown$), bindCopyLink(view.link$.pipe(switchMap(() => handIn$)), dialog)),
  };
}
