import type { Work } from '../../model/course/link.ts';
import { PAGES, PARTS, TASKS, type Page } from '../../model/course/path.ts';
import { clicksOn, element } from '../dom.ts';
import { row } from '../shared/elements.ts';
import { paragraph } from './prose.ts';
import { VERBS } from './wording.ts';

const INTRO = [
  'You will rewrite this game, one stream at a time. You need TypeScript, and no RxJS. In a lesson you see a stream at work and predict what it will do. In an exercise you write it, the game’s own tests judge it, and you can play on it.',
  'Your code and progress stay in this browser, and are part of the backup under Scores.',
];

/** The first page of the course: the whole path, and how far the student has come. */
export class ContentsView {
  readonly element: HTMLElement;
  readonly #link = element('button', {}, 'Copy a link to all this work');
  readonly link$ = clicksOn(this.#link);

  constructor(done: readonly string[], received: Work | undefined) {
    const entryOf = (page: Page): HTMLElement => {
      const hasCode = page.kind === 'exercise' && received?.code[page.exercise.name] !== undefined;
      const state = done.includes(page.id) ? 'Done' : hasCode && 'Begun';
      const button = element(
        'button',
        { class: 'quiet', 'data-page': page.id },
        element('span', { class: 'muted' }, `${PAGES.indexOf(page)}. ${VERBS[page.kind]} `),
        element('span', {}, page.title),
        state && element('span', { class: state.toLowerCase() }, ` ${state}`),
      );
      return element('li', {}, button);
    };
    const parts = PARTS.map(({ title, pages }) =>
      element('section', {}, element('h4', {}, title), element('ol', {}, ...pages.map(entryOf))),
    );
    const count = TASKS.filter(({ id }) => done.includes(id)).length;
    const next = TASKS.find(({ id }) => !done.includes(id)) ?? PAGES.at(-1);
    const go = { class: 'primary', 'data-page': next?.id };
    this.element = element(
      'article',
      { class: 'contents' },
      element(
        'div',
        { class: 'stack words' },
        element('h3', { tabindex: -1 }, 'Learn RxJS by writing Minesweeper'),
        ...INTRO.map(paragraph),
      ),
      row(
        element('button', go, count > 0 ? 'Continue' : 'Start'),
        this.#link,
        element('p', {}, `${count} of ${TASKS.length} done`),
      ),
      element('div', { class: 'parts' }, ...parts),
    );
  }
}
