import { fromEvent, map, startWith, type Observable, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Verdict } from '../../model/course/verdict.ts';
import { clicksOn, element } from '../dom.ts';
import { row } from '../shared/elements.ts';
import { CodeEditor } from './editor.ts';
import { ResultsView } from './results.ts';
import { slipInWords } from './wording.ts';
import './writing.css';

/** What stands above the editor, and below it. */
export interface Words {
  readonly intro: HTMLElement;
  readonly help: HTMLElement | null;
}

const NOTE = 'The tests run as you type. Types are stripped, not checked. Tab leaves the editor.';

/** An editor, with the tests beside it. */
export class WritingView {
  readonly element: HTMLElement;
  readonly editor = new CodeEditor();

  readonly #results: ResultsView;
  readonly #files: HTMLSelectElement | null;
  readonly #run = element('button', { class: 'primary' }, 'Run');
  readonly #play = element('button', {}, 'Play it');
  readonly #startOver = element('button', {}, 'Start over');
  readonly #link = element('button', {}, 'Copy link');

  readonly run$ = clicksOn(this.#run);
  readonly play$ = clicksOn(this.#play);
  readonly startOver$ = clicksOn(this.#startOver);
  readonly link$ = clicksOn(this.#link);
  /** The chosen file, beginning with the first. Null where there is no choice. */
  readonly file$: Observable<string | null>;

  constructor({ intro, help }: Words, files?: readonly string[], first?: string) {
    const options = files?.map((file) => element('option', { selected: file === first }, file));
    this.#files = options ? element('select', { 'aria-label': 'File' }, ...options) : null;
    this.#results = new ResultsView(!files);
    const code = element(
      'div',
      { class: 'stack' },
      this.editor.element,
      row(this.#files, this.#run, this.#play, this.#startOver, this.#link),
      element('small', { class: 'muted' }, NOTE),
    );
    const columns = element('div', { class: 'columns work' }, code, this.#results.element, help);
    this.element = element('article', { class: 'writing' }, intro, columns);
    this.file$ = fromEvent(this.#files ?? [], 'change').pipe(
      startWith(null),
      map(() => this.file),
    );
  }

  get file(): string | null {
    return this.#files?.value ?? null;
  }

  bind(): Subscription {
    return bindAll(this.#results.bind(), () => this.editor.destroy());
  }

  showWaiting(isWaiting: boolean): void {
    const hadFocus = document.activeElement === this.#run;
    this.#run.hidden = !isWaiting;
    this.#play.disabled = isWaiting;
    if (isWaiting) this.#results.showWaiting();
    else if (hadFocus) this.#play.focus();
  }

  /** `path` is the file in the editor, in which a problem's line is marked. */
  show(verdict: Verdict, path: string): void {
    const { problem } = verdict;
    this.#results.show(verdict);
    const line = problem?.file === path ? problem.line : undefined;
    this.editor.mark(problem && line ? { line, message: slipInWords(problem, false) } : null);
  }
}
