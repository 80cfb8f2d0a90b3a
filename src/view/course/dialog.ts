import { fromEvent, map, merge, mergeMap, type Observable, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { PAGES } from '../../model/course/path.ts';
import type { Navigation, Shown } from '../../model/course/route.ts';
import { clicksOn, element } from '../dom.ts';
import { Dialog } from '../shared/dialog.ts';
import { setText } from '../shared/elements.ts';
import { drawnIcon, iconButton } from '../shared/icons.ts';
import { NoticeView } from './notice.ts';
import { progressInWords } from './progress.ts';
import { labelOf } from './wording.ts';
import '../shared/marbles/dialog.css';
import './course.css';

const NOT_STORED =
  'This browser’s storage is full or blocked, so your latest work is not saved. Copy a link to it, or export a backup under Scores.';
const NOT_IN_LINK = 'This link holds nothing for this page.';
const NOT_IN_BROWSER =
  'This address names a copy that is not in this browser. To send code to someone, press Copy link.';

/** The course's dialog: a way to choose a page, and room for it. */
export class CourseDialog {
  readonly notice = new NoticeView();
  readonly #unsaved = element('p', { class: 'notice unsaved', role: 'alert' }, NOT_STORED);
  readonly dialog = new Dialog('Lessons and exercises', this.notice.element, element('div'));

  readonly #options = PAGES.map((page) => element('option', {}, labelOf(page)));
  readonly #select = element('select', { 'aria-label': 'Page' }, ...this.#options);
  readonly #previous = iconButton('Previous page', drawnIcon('M19 12H5m6-6-6 6 6 6'));
  readonly #next = iconButton('Next page', drawnIcon('M5 12h14m-6-6 6 6-6 6'));

  /** By the header, or by any button in the page with `data-page`: an id, or `next`. */
  readonly turn$: Observable<Navigation> = merge(
    fromEvent(this.#select, 'change').pipe(map(() => this.#turnBy(0))),
    clicksOn(this.#previous).pipe(map(() => this.#turnBy(-1))),
    clicksOn(this.#next).pipe(map(() => this.#turnBy(1))),
    clicksOn(this.dialog.body).pipe(
      mergeMap(({ target }): Navigation[] => {
        const data = (target as Element).closest<HTMLElement>('[data-page]')?.dataset;
        const page = PAGES.find(({ id }) => id === data?.page);
        if (data?.page === 'next') return [this.#turnBy(1)];
        return page ? [{ kind: 'turn', page, copy: data?.copy }] : [];
      }),
    ),
  );

  constructor() {
    const chooser = [this.#previous, this.#select, this.#next];
    this.dialog.element.classList.add('marbles', 'course');
    this.dialog.element
      .querySelector('h2')
      ?.after(element('div', { class: 'page-chooser' }, ...chooser));
  }

  bind(shown$: Observable<Shown>, isUnsaved$: Observable<boolean>): Subscription {
    return bindAll(
      this.notice.bind(shown$),
      shown$.subscribe(({ route, notebook, draft }) => {
        this.#select.selectedIndex = PAGES.indexOf(route.page);
        PAGES.forEach((page, index) => {
          const [work, copy] =
            page === route.page ? [notebook, draft.copy] : [route.link ?? notebook, null];
          const progress = progressInWords(work, { page: page.id, copy }).toLowerCase();
          setText(this.#options[index]!, `${labelOf(page)}${progress && ` (${progress})`}`);
        });
      }),
      // Outside the body, so that it neither scrolls away nor gives way to another message.
      isUnsaved$.subscribe((isUnsaved) =>
        isUnsaved ? this.dialog.body.after(this.#unsaved) : this.#unsaved.remove(),
      ),
    );
  }

  show(page: HTMLElement): void {
    const { body } = this.dialog;
    const hadFocus = body.contains(document.activeElement);
    body.lastElementChild?.replaceWith(page);
    body.scrollTop = 0;
    this.dialog.say('');
    if (hadFocus) page.querySelector<HTMLElement>('[tabindex="-1"]')?.focus();
  }

  showNote(text: string): void {
    this.show(element('div', {}, element('p', { class: 'muted', tabindex: -1 }, text)));
  }

  showMissing({ source }: Shown): void {
    this.showNote(source === 'link' ? NOT_IN_LINK : NOT_IN_BROWSER);
  }

  #turnBy(pages: number): Navigation {
    return { kind: 'turn', page: PAGES.at((this.#select.selectedIndex + pages) % PAGES.length)! };
  }
}
