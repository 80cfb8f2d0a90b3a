import {
  combineLatest,
  filter,
  fromEvent,
  map,
  startWith,
  tap,
  type Observable,
  type Subscription,
} from 'rxjs';
import type { Problem, TestReport } from '../../model/marbles/reports.ts';
import { START } from '../../model/marbles/workbench.ts';
import { linkTo, type TestPlace } from '../../model/tests/link.ts';
import { clicksOn, element } from '../dom.ts';
import { setText } from '../shared/elements.ts';
import { problemInWords } from '../shared/marbles/wording.ts';

/** What became of one file: its marble tests, and why there are no more if it could not finish. */
export interface FileReport {
  readonly file: string;
  readonly tests: readonly TestReport[];
  readonly problem: Problem | null;
}

const INTRO =
  'Each runs here, on the game’s own source. Open one to step through it and to change its marbles. The core’s come first.';

/** Every marble test, by file. */
export class ListView {
  readonly element: HTMLElement;
  readonly chosen$: Observable<{ file: string; test: string }>;

  readonly #summary = element('p', { class: 'summary', 'aria-live': 'polite' });
  readonly #search = element('input', {
    type: 'search',
    'aria-label': 'Search the tests',
    placeholder: 'Search by name or file',
  });
  readonly #found = element('p', { class: 'muted', 'aria-live': 'polite' });
  readonly #sections = new Map<string, HTMLElement>();

  constructor(files: readonly string[]) {
    for (const file of files) this.#sections.set(file, element('section', { hidden: true }));
    const sections = element('div', { class: 'files' }, ...this.#sections.values());
    this.element = element(
      'div',
      { class: 'test-list' },
      this.#summary,
      element('div', { class: 'row' }, this.#search, this.#found),
      sections,
    );
    this.chosen$ = clicksOn(this.element).pipe(
      filter((event) => !event.ctrlKey && !event.metaKey && !event.shiftKey),
      map((event) => ({
        event,
        link: (event.target as Element).closest<HTMLElement>('[data-test]'),
      })),
      filter(({ link }) => link !== null),
      tap(({ event }) => event.preventDefault()),
      map(({ link }) => ({ file: link?.dataset.file ?? '', test: link?.dataset.test ?? '' })),
    );
  }

  /** The focus, and the scroll position with it, returns to the entry of the test that was left. */
  bind(reports$: Observable<readonly FileReport[]>, left: TestPlace | null): Subscription {
    const search$ = fromEvent(this.#search, 'input').pipe(
      startWith(null),
      map(() => this.#search.value.toLowerCase().split(/\s+/).filter(Boolean)),
    );
    const drawing = combineLatest([reports$, search$]).subscribe(([reports, words]) => {
      this.#draw(reports);
      this.#showOnly(words);
    });
    const links = this.#sections.get(left?.file ?? '')?.querySelectorAll('a') ?? [];
    [...links].find(({ dataset }) => dataset.test === left?.test)?.focus();
    return drawing;
  }

  #draw(reports: readonly FileReport[]): void {
    for (const { file, tests, problem } of reports) {
      const section = this.#sections.get(file);
      if (!section || section.firstChild) continue;
      section.append(element('h3', {}, file), element('ul', {}, ...tests.map(entryOf)));
      if (problem) section.append(element('p', { class: 'problem' }, problemInWords(problem)));
    }
    const tests = reports.flatMap(({ tests }) => tests);
    const failed = tests.filter(({ failure }) => failure).length;
    const broken = reports.filter(({ problem }) => problem).length;
    const verdict =
      failed > 0
        ? `${failed} of ${tests.length} marble tests fail.`
        : `${broken > 0 ? '' : 'All '}${tests.length} marble tests pass.`;
    const rest = broken > 0 ? ` Files that could not run: ${broken}.` : '';
    const isDone = reports.length === this.#sections.size;
    this.element.ariaBusy = String(!isDone);
    setText(this.#summary, isDone ? verdict + rest : 'Running the tests…');
  }

  /** Shows the tests that have all these words in their name or their file's. */
  #showOnly(words: readonly string[]): void {
    const matches = (text: string): boolean =>
      words.every((word) => text.toLowerCase().includes(word));
    let count = 0;
    for (const [file, section] of this.#sections) {
      const entries = [...section.querySelectorAll('li')];
      for (const entry of entries) entry.hidden = !matches(`${file} ${entry.textContent}`);
      const shown = entries.filter(({ hidden }) => !hidden).length;
      section.hidden = shown === 0 && !section.querySelector('.problem');
      count += shown;
    }
    const found = `${count || 'No'} ${count > 1 ? 'tests match' : 'test matches'}.`;
    setText(this.#found, words.length > 0 ? found : INTRO);
  }
}

function entryOf({ file, name, failure }: TestReport): HTMLElement {
  const mark = element(
    'span',
    { role: 'img', 'aria-label': failure ? 'fails:' : 'passes:' },
    failure ? '✗' : '✓',
  );
  const attributes = {
    href: linkTo({ file, test: name, ...START }),
    'data-test': name,
    'data-file': file,
    class: failure ? 'failed' : 'passed',
  };
  return element('li', {}, element('a', attributes, mark, name));
}
