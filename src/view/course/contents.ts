import type { Observable, Subscription } from 'rxjs';
import { assignmentsIn } from '../../model/course/assignment.ts';
import { bindAll } from '../../model/binding.ts';
import { draftsOf, hasMark, isDone, type Draft } from '../../model/course/notebook.ts';
import { PAGES, PARTS, TASKS, TEACHING, type Page } from '../../model/course/path.ts';
import type { Shown } from '../../model/course/shown.ts';
import { byId, clicksOn, element } from '../dom.ts';
import { row } from '../shared/elements.ts';
import { handInButton } from './hand-in.ts';
import { paragraph } from './prose.ts';
import { progressInWords, VERBS } from './wording.ts';

const INTRO = [
  'You will learn reactive MVC by rewriting this game’s model, views and controllers, and end with a Minesweeper of your own. You need TypeScript, and no RxJS. In a lesson you see a stream at work and predict what it will do. In an exercise you write it, the game’s own tests judge it, and you can play on it.',
  'Your code and progress stay in this browser, and are part of the backup under Scores.',
];

/** The first page of the course: the whole path, and how far the student has come. */
export class ContentsView {
  readonly #go = element('button', { class: 'primary' });
  readonly #link = element('button', {}, 'Copy a link to all this work');
  readonly #handIn = handInButton();
  readonly #open = element('button', {}, 'Open a hand-in or assignment');
  readonly #teaching = row(
    element('span', { class: 'muted' }, 'For teachers:'),
    ...TEACHING.map(({ id, title }) => element('button', { 'data-page': id }, title)),
  );
  readonly #count = element('p');
  readonly #parts = element('div', { class: 'parts' });

  readonly link$ = clicksOn(this.#link);
  readonly element = element(
    'article',
    { class: 'contents' },
    element(
      'div',
      { class: 'stack words' },
      element('h3', { tabindex: -1 }, 'Learn RxJS and MVC by writing Minesweeper'),
      ...INTRO.map(paragraph),
    ),
    row(this.#go, this.#handIn, this.#link, this.#open, this.#count),
    this.#parts,
    this.#teaching,
  );

  bind(shown$: Observable<Shown>): Subscription {
    const showing = shown$.subscribe((shown) => {
      const { notebook, source } = shown;
      const drafts = TASKS.map(({ id }): Draft => ({ page: id, copy: null }));
      const open = drafts.filter((draft) => !isDone(notebook, draft));
      const next = open.find((draft) => !hasMark(notebook, 'shown', draft));
      this.#go.dataset.page = next?.page ?? PAGES.at(-1)?.id;
      this.#go.textContent = next === drafts[0] ? 'Start' : 'Continue';
      // On a link's page, these would seem to be about the reader's own work.
      for (const own of [this.#go, this.#handIn, this.#link, this.#open, this.#teaching])
        own.hidden = source === 'link';
      const set = { title: 'Assignments', pages: assignmentsIn(notebook) };
      this.#count.textContent = `${drafts.length - open.length} of ${drafts.length} done`;
      this.#parts.replaceChildren(
        ...(set.pages.length > 0 ? [set, ...PARTS] : PARTS).map(({ title, pages }) => {
          const list = element('ol', {}, ...pages.flatMap((page) => entriesOf(page, shown)));
          return element('section', {}, element('h4', {}, title), list);
        }),
      );
    });
    return bindAll(
      showing,
      clicksOn(this.#open).subscribe(() => byId('open-file').click()),
    );
  }
}

/** A page, and under it each copy of a link's code. */
function entriesOf(page: Page, { notebook, source }: Shown): HTMLElement[] {
  const entry = (copy: string | null, kind: string, title: string): HTMLElement => {
    const progress = progressInWords(notebook, { page: page.id, copy });
    const button = element(
      'button',
      { class: 'quiet', 'data-page': page.id, 'data-copy': copy ?? undefined },
      element('span', { class: 'muted' }, `${kind} `),
      element('span', {}, title),
      element('span', { class: progress.startsWith('Done') ? 'done' : 'muted' }, ` ${progress}`),
    );
    return element('li', {}, button);
  };
  const copies = draftsOf(notebook, page.id).filter(({ copy }) => copy);
  const whose = source === 'link' ? 'Their' : 'Your';
  return [
    entry(
      null,
      `${PAGES.includes(page) ? `${PAGES.indexOf(page)}. ` : ''}${VERBS[page.kind]}`,
      page.title,
    ),
    ...copies.map(({ copy }, index) => {
      const number = copies.length > 1 ? ` ${index + 1}` : '';
      return entry(copy, '', `${whose} copy${number} from a link: ${page.title}`);
    }),
  ];
}
