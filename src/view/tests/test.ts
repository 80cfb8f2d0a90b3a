import type { Observable, Subscription } from 'rxjs';
import type { Files } from '../../model/marbles/program.ts';
import type { TestReport } from '../../model/marbles/reports.ts';
import type { WorkbenchState } from '../../model/marbles/workbench.ts';
import { element } from '../dom.ts';
import { excerptBlock, scrollToExcerpt } from '../shared/marbles/code.ts';
import { playgroundButton } from '../shared/marbles/playground-button.ts';
import { WorkbenchView, type Judged } from '../shared/marbles/workbench.ts';

/** One test: its marbles, the source that they went through, and its own. */
export class TestView {
  readonly element: HTMLElement;
  readonly workbench: WorkbenchView;

  readonly #files: Files;
  readonly #own: HTMLElement;

  constructor({ file, name, line, lastLine = line }: TestReport, files: Files) {
    this.#files = files;
    const source = files[file] ?? '';
    this.#own = excerptBlock('Source of the test', { source, from: line, to: lastLine });
    const title = element('code', {}, `The test: ${file}:${line}`);
    this.workbench = new WorkbenchView(
      element('div', { class: 'origin' }, title, this.#own),
      element('div', {}, playgroundButton('test', `${file}:${line}`)),
    );
    const heading = element('h3', { tabindex: -1 }, name);
    this.element = element('article', { class: 'marble-test' }, heading, this.workbench.element);
  }

  /** Call it once the element is on the page. */
  bind(state$: Observable<WorkbenchState<Judged>>): Subscription {
    const drawing = this.workbench.bind(state$, this.#files);
    scrollToExcerpt(this.#own);
    return drawing;
  }
}
