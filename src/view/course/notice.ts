import { map, merge, switchMap, withLatestFrom, type Observable, type Subscription } from 'rxjs';
import type { Change } from '../../model/course/changes.ts';
import { SENDER } from '../../model/course/notebook.ts';
import { label } from '../../model/formats/text.ts';
import type { Navigation } from '../../model/course/route.ts';
import { adoptionOf, type Shown } from '../../model/course/shown.ts';
import { clicksOn, element } from '../dom.ts';
import { askFirst } from '../shared/dialog.ts';
import { setText } from '../shared/elements.ts';

const WORDS = {
  link: 'This work came in a link, and is shown as it was sent. Your own is untouched.',
  copy: 'This is your own copy of a link’s code. It is listed in Contents, and handed in with the rest.',
};
const ADOPT = {
  title: 'Keep this work as your own?',
  text: 'Where you have code for the same exercise or file, this code takes its place, and yours is kept under “Earlier versions”.',
  action: 'Keep it',
};
const REMOVE = {
  title: 'Delete this copy?',
  text: 'Your changes to the link’s code, and their earlier versions, cannot be brought back.',
  action: 'Delete it',
};

interface Notice {
  readonly element: HTMLElement;
  readonly navigation$: Observable<Navigation>;
  readonly change$: Observable<Change>;
  readonly bind: () => Subscription;
}

/** The line above a page that says whose work it shows, with the ways to the other work. */
export function noticeOf(shown$: Observable<Shown>): Notice {
  const words = element('p', { 'aria-live': 'polite' });
  const myCopy = element('button', {}, 'Open my copy');
  const asSent = element('button', {}, 'Show as sent');
  const adopt = element('button', {}, 'Keep as mine');
  const remove = element('button', {}, 'Delete this copy');
  const leave = element('button', {}, 'Back to my own work');
  const parts = [words, myCopy, asSent, adopt, remove, leave];
  const notice = element('div', { class: 'row notice', hidden: true }, ...parts);
  const shownAt = (event$: Observable<unknown>): Observable<Shown> =>
    event$.pipe(withLatestFrom(shown$, (_, shown) => shown));

  return {
    element: notice,
    navigation$: merge<Navigation[]>(
      clicksOn(leave).pipe(map(() => ({ kind: 'leave-link' }))),
      shownAt(clicksOn(asSent)).pipe(map(({ sent }) => ({ kind: 'as-sent', code: sent }))),
      shownAt(clicksOn(myCopy)).pipe(map(({ myCopy }) => ({ kind: 'my-copy', mine: myCopy }))),
    ),
    change$: merge<Change[]>(
      shownAt(clicksOn(adopt).pipe(switchMap(() => askFirst(ADOPT)))).pipe(map(adoptionOf)),
      shownAt(clicksOn(remove).pipe(switchMap(() => askFirst(REMOVE)))).pipe(
        map(({ draft }) => ({ kind: 'remove', draft })),
      ),
    ),
    bind: () =>
      shown$.subscribe((shown) => {
        const isLink = shown.source === 'link';
        const isCopy = shown.source === 'copy' && !shown.isMissing;
        notice.hidden = shown.source === 'own';
        notice.classList.toggle('copy', isCopy);
        const sender = shown.route.link?.get(SENDER)?.value;
        const signed = sender ? `Handed in by ${label(String(sender))}. ` : '';
        setText(words, isLink ? signed + WORDS.link : isCopy ? WORDS.copy : '');
        myCopy.hidden = !shown.myCopy;
        asSent.hidden = !isCopy || Object.keys(shown.sent).length === 0;
        adopt.hidden = !isLink && !isCopy;
        remove.hidden = !isCopy;
      }),
  };
}
