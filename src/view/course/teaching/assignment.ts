import {
  combineLatest,
  distinctUntilChanged,
  fromEvent,
  map,
  merge,
  withLatestFrom,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindAll, bindLatest } from '../../../model/binding.ts';
import type { Version } from '../../../model/course/notebook.ts';
import {
  PATHS,
  readinessOf,
  type Authored,
  type Check,
  type Part,
} from '../../../model/course/teaching/authored.ts';
import { clicksOn, element } from '../../dom.ts';
import { CodeEditor, editorKeys } from '../../shared/code-editor/editor.ts';
import type { Ask } from '../../shared/code-editor/types.ts';
import { setText } from '../../shared/elements.ts';
import { Tabs } from '../../shared/tabs.ts';
import { ResultsView } from '../results.ts';
import { VersionsView } from '../versions.ts';
import { slipInWords } from '../wording.ts';
import '../writing.css';

type CodePart = keyof typeof PATHS;

interface Streams {
  readonly authored$: Observable<Authored>;
  readonly check$: Observable<Check>;
  readonly versions$: Observable<readonly Version[]>;
  readonly askAbout: (path: string, authored: Authored) => Ask;
}

const READINESS = {
  checking: 'Checking…',
  'solution-fails': 'Not ready: your solution does not pass the tests.',
  'starter-passes': 'Not ready: the starter passes the tests, so there is nothing to do.',
  ready: 'Ready: your solution passes, and the starter fails. Students get all but the solution.',
};

/** One assignment, as its teacher writes it. */
export class AssignmentView {
  readonly #title = element('input', { maxlength: 80 });
  readonly #task = element('textarea', { rows: 3, maxlength: 20_000 });
  readonly #tabs = new Tabs('Code', ['Solution', 'Tests', 'Starter']);
  readonly #editor = new CodeEditor();
  readonly #versions = new VersionsView();
  readonly #results = new ResultsView(false);
  readonly #judged = element('h4');
  readonly #readiness = element('p', { 'aria-live': 'polite' });
  readonly #link = element('button', { class: 'primary' }, 'Copy the students’ link');
  readonly #file = element('button', {}, 'Save as a file');
  readonly #giving = element(
    'div',
    { class: 'row notice' },
    this.#readiness,
    this.#link,
    this.#file,
  );

  readonly link$ = clicksOn(this.#link);
  readonly file$ = clicksOn(this.#file);
  /** The part in the editor, now and at each change. */
  readonly part$ = this.#tabs.selected$.pipe(map((tab) => tab.toLowerCase() as CodePart));
  readonly typed$: Observable<{ part: Part; text: string }> = merge(
    ...this.#fields().map(([part, field]) =>
      fromEvent(field, 'input').pipe(map(() => ({ part, text: field.value }))),
    ),
    this.#inPart(this.#editor.text$),
  );
  readonly restored$ = this.#inPart(this.#versions.restore$);

  readonly element = element(
    'div',
    { class: 'stack' },
    element(
      'div',
      { class: 'fields' },
      element('label', {}, 'Title', this.#title),
      element('label', {}, 'Task', this.#task),
    ),
    this.#giving,
    element(
      'div',
      { class: 'columns' },
      element(
        'div',
        { class: 'stack' },
        this.#tabs.element,
        this.#editor.element,
        element('small', { class: 'muted' }, editorKeys()),
        this.#versions.element,
      ),
      element('div', { class: 'stack' }, this.#judged, this.#results.element),
    ),
  );

  bind({ authored$, check$, versions$, askAbout }: Streams): Subscription {
    const judged$ = this.part$.pipe(map((part) => (part === 'starter' ? part : 'solution')));
    const verdict$ = combineLatest([check$, judged$], (check, part) => check[part]).pipe(
      distinctUntilChanged(),
    );
    const bindPart = ([part, opened]: [CodePart, Authored]): Subscription => {
      const mark$ = verdict$.pipe(
        map(({ problem }) =>
          problem?.line && problem.file === PATHS[part]
            ? { line: problem.line, message: slipInWords(problem, false) }
            : null,
        ),
      );
      const text$ = authored$.pipe(map((authored) => authored[part]));
      return this.#editor.bind(text$, mark$, askAbout(PATHS[part], opened));
    };
    return bindAll(
      this.#tabs.bind(() => this.#editor.element),
      this.part$.pipe(withLatestFrom(authored$), bindLatest(bindPart)).subscribe(),
      this.#results.bind(verdict$),
      this.#versions.bind(versions$),
      judged$.subscribe((part) => setText(this.#judged, `The tests on the ${part}`)),
      authored$.subscribe((authored) => {
        for (const [part, field] of this.#fields())
          if (field.value !== authored[part]) field.value = authored[part];
      }),
      check$.pipe(map(readinessOf)).subscribe((readiness) => {
        this.#giving.dataset.readiness = readiness;
        setText(this.#readiness, READINESS[readiness]);
        this.#link.disabled = this.#file.disabled = readiness !== 'ready';
      }),
      () => this.#editor.destroy(),
    );
  }

  #fields(): [Part, HTMLInputElement | HTMLTextAreaElement][] {
    return [
      ['title', this.#title],
      ['task', this.#task],
    ];
  }

  #inPart(text$: Observable<string>): Observable<{ part: Part; text: string }> {
    return text$.pipe(withLatestFrom(this.part$, (text, part) => ({ part, text })));
  }
}
