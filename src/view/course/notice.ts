import {
  filter,
  map,
  merge,
  switchMap,
  withLatestFrom,
  type Observable,
  type Subscription,
} from 'rxjs';
import type { Navigation, Shown } from '../../model/course/route.ts';
import { clicksOn, element } from '../dom.ts';
import { askFirst } from '../shared/dialog.ts';
import { setText } from '../shared/elements.ts';

const WORDS = {
  own: '',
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

/** The line above a page that says whose work it shows, with the ways to the other work. */
export class NoticeView {
  readonly #words = element('p', { 'aria-live': 'polite' });
  readonly #myCopy = element('button', {}, 'Open my copy');
  readonly #asSent = element('button', {}, 'Show as sent');
  readonly #adopt = element('button', {}, 'Keep as mine');
  readonly #remove = element('button', {}, 'Delete this copy');
  readonly #leave = element('button', {}, 'Back to my own work');
  readonly element = element(
    'div',
    { class: 'row notice', hidden: true },
    ...[this.#words, this.#myCopy, this.#asSent, this.#adopt, this.#remove, this.#leave],
  );

  readonly adopt$ = clicksOn(this.#adopt).pipe(switchMap(() => askFirst(ADOPT)));
  readonly remove$ = clicksOn(this.#remove).pipe(switchMap(() => askFirst(REMOVE)));

  navigationsOf(shown$: Observable<Shown>): Observable<Navigation> {
    const at = (button: HTMLElement): Observable<Shown> =>
      clicksOn(button).pipe(withLatestFrom(shown$, (_, shown) => shown));
    return merge(
      at(this.#leave).pipe(map((): Navigation => ({ kind: 'leave' }))),
      at(this.#asSent).pipe(map(({ sent }): Navigation => ({ kind: 'as-sent', sent }))),
      at(this.#myCopy).pipe(
        map(({ myCopy }) => myCopy),
        filter((mine) => mine !== null),
        map((mine): Navigation => ({ kind: 'my-copy', mine })),
      ),
    );
  }

  bind(shown$: Observable<Shown>): Subscription {
    return shown$.subscribe(({ source, sent, myCopy, isMissing }) => {
      const isCopy = source === 'copy' && !isMissing;
      this.element.hidden = source === 'own';
      this.element.classList.toggle('copy', source === 'copy');
      setText(this.#words, source === 'link' || isCopy ? WORDS[source] : '');
      this.#myCopy.hidden = !myCopy;
      this.#asSent.hidden = !isCopy || Object.keys(sent).length === 0;
      this.#adopt.hidden = source === 'copy' && isMissing;
      this.#remove.hidden = !isCopy;
    });
  }
}
