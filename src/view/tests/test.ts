import { fromEvent, startWith, type Observable, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { WorkbenchState } from '../../model/marbles/workbench.ts';
import type { Excerpt } from '../../model/tests/subjects.ts';
import { element } from '../dom.ts';
import { excerptBlock, scrollToExcerpt } from '../shared/marbles/code.ts';
import { WorkbenchView, type Judged } from '../shared/marbles/workbench.ts';

/** One test: its marbles, its source, and the source of what it tests. */
export class TestView {
  readonly element: HTMLElement;
  readonly workbench = new WorkbenchView();

  readonly #subjects: readonly Excerpt[];
  readonly #select: HTMLSelectElement;
  readonly #own: HTMLElement;
  readonly #subject = element('div');

  constructor(name: string, test: Excerpt, subjects: readonly Excerpt[]) {
    this.#subjects = subjects;
    const options = subjects.map(({ file }) => element('option', {}, file));
    this.#select = element('select', { 'aria-label': 'Source file' }, ...options);
    this.#own = excerptBlock('Source of the test', test);
    const sources = element(
      'div',
      { class: 'sources' },
      element(
        'section',
        {},
        element('h4', {}, 'The test', element('code', {}, test.file)),
        this.#own,
      ),
      subjects.length > 0 &&
        element('section', {}, element('h4', {}, 'The stream', this.#select), this.#subject),
    );
    const heading = element('h3', { tabindex: -1 }, name);
    this.element = element(
      'article',
      { class: 'marble-test' },
      heading,
      this.workbench.element,
      sources,
    );
  }

  /** Call it once the element is on the page. */
  bind(state$: Observable<WorkbenchState<Judged>>): Subscription {
    scrollToExcerpt(this.#own);
    const choosing = fromEvent(this.#select, 'change')
      .pipe(startWith(null))
      .subscribe(() => {
        const subject = this.#subjects[this.#select.selectedIndex];
        if (!subject) return;
        const block = excerptBlock('Source of the stream', subject);
        this.#subject.replaceChildren(block);
        scrollToExcerpt(block);
      });
    return bindAll(choosing, this.workbench.bind(state$));
  }
}
