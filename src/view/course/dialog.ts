import { filter, fromEvent, map, merge, type Observable } from 'rxjs';
import { PAGES, type Page } from '../../model/course/path.ts';
import { clicksOn, element } from '../dom.ts';
import { Dialog } from '../shared/dialog.ts';
import { drawnIcon, iconButton } from '../shared/icons.ts';
import { labelOf } from './wording.ts';
import '../shared/marbles/dialog.css';
import './course.css';

/** The course's dialog: a way to choose a page, and room for it. */
export class CourseDialog {
  readonly dialog = new Dialog('Lessons and exercises');

  readonly #options = PAGES.map((page) => element('option', {}, labelOf(page)));
  readonly #select = element('select', { 'aria-label': 'Page' }, ...this.#options);
  readonly #adopt = element('button', {}, 'Keep as mine');
  readonly #leave = element('button', {}, 'Back to my own work');
  readonly #notice: HTMLElement | null;

  /** By the header, or by any button in the page with `data-page`: an id, or `next`. */
  readonly chosen$: Observable<Page>;
  readonly adopt$ = clicksOn(this.#adopt);
  readonly leave$ = clicksOn(this.#leave);

  constructor(isReceived: boolean) {
    const select = this.#select;
    const previous = iconButton('Previous page', drawnIcon('M19 12H5m6-6-6 6 6 6'));
    const next = iconButton('Next page', drawnIcon('M5 12h14m-6-6 6 6-6 6'));
    this.dialog.element.classList.add('marbles', 'course');
    this.dialog.element
      .querySelector('h2')
      ?.after(element('div', { class: 'page-chooser' }, previous, select, next));
    const said = element('p', {}, 'This work came in a link. Your own is untouched.');
    this.#notice = isReceived
      ? element('div', { class: 'row notice' }, said, this.#adopt, this.#leave)
      : null;

    const turned = (by: number): Page | undefined =>
      PAGES.at((select.selectedIndex + by) % PAGES.length);
    this.chosen$ = merge(
      fromEvent(select, 'change').pipe(map(() => turned(0))),
      clicksOn(previous).pipe(map(() => turned(-1))),
      clicksOn(next).pipe(map(() => turned(1))),
      clicksOn(this.dialog.body).pipe(
        map(({ target }) => (target as Element).closest<HTMLElement>('[data-page]')?.dataset.page),
        map((id) => (id === 'next' ? turned(1) : PAGES.find((page) => page.id === id))),
      ),
    ).pipe(filter((page) => page !== undefined));
  }

  showPlace(page: Page): void {
    this.#select.selectedIndex = PAGES.indexOf(page);
  }

  showDone(done: readonly string[]): void {
    PAGES.forEach((page, index) => {
      this.#options[index]!.textContent =
        `${labelOf(page)}${done.includes(page.id) ? ' (done)' : ''}`;
    });
  }

  show(page: HTMLElement): void {
    const { body } = this.dialog;
    const hadFocus = body.contains(document.activeElement);
    body.replaceChildren(...(this.#notice ? [this.#notice] : []), page);
    body.scrollTop = 0;
    this.dialog.say('');
    if (hadFocus) page.querySelector<HTMLElement>('[tabindex="-1"]')?.focus();
  }

  showNote(text: string): void {
    this.show(element('div', {}, element('p', { class: 'muted', tabindex: -1 }, text)));
  }
}
