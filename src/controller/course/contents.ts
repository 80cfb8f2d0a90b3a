import { map, switchMap } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { ContentsView } from '../../view/course/contents.ts';
import type { Content } from '../../view/course/dialog.ts';
import { bindCopyLink } from '../../view/shared/copy-link.ts';
import { handInLinkOf } from './hand-in.ts';
import type { PageNeeds } from './page.ts';

/** The whole path, and the link to all the student's work. */
export function contentsPage({ shown$, dialog }: PageNeeds): Content {
  const view = new ContentsView();
  const handIn$ = handInLinkOf(shown$.pipe(map(({ notebook }) => notebook)), dialog);
  return {
    element: view.element,
    bind: () =>
      bindAll(view.bind(shown$), bindCopyLink(view.link$.pipe(switchMap(() => handIn$)), dialog)),
  };
}
