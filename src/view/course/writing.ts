import { filter, fromEvent, map, startWith, type Observable, type Subscription } from 'rxjs';
import { bindAll, bindLatest } from '../../model/binding.ts';
import type { Version } from '../../model/course/notebook.ts';
import type { Shown } from '../../model/course/shown.ts';
import type { Verdict } from '../../model/course/verdict.ts';
import type { Files } from '../../model/marbles/program.ts';
import { clicksOn, element } from '../dom.ts';
import { CodeEditor, editorKeys } from '../shared/code-editor/editor.ts';
import type { Ask } from '../shared/code-editor/types.ts';
import { row } from '../shared/elements.ts';
import { ResultsView } from './results.ts';
import { VersionsView } from './versions.ts';
import { slipInWords } from './wording.ts';
import type { Words } from './words.ts';
import './writing.css';

interface Streams {
  readonly editing$: Observable<Pick<Shown, 'code' | 'source' | 'mayRun'>>;
  readonly verdict$: Observable<Verdict | null>;
  readonly versions$: Observable<readonly Version[]>;
  /** TypeScript, for the file at this path. */
  readonly askAbout: (path: string) => Ask;
}

const NOTE =
  'The tests run as you type, and give the verdict: types only advise. console.log shows beside the marbles.';

/** An editor, with the tests beside it. */
export class WritingView {
  readonly element: HTMLElement;

  readonly #words: Words;
  readonly #paths: Files;
  readonly #results: ResultsView | null;
  readonly #editor = new CodeEditor();
  readonly #versions = new VersionsView();
  readonly #files = element('select', { 'aria-label': 'File' });
  readonly #run = element('button', { class: 'primary' }, 'Run');
  readonly #play = element('button', {}, 'Play it');
  readonly #startOver = element('button', {}, 'Start over');
  readonly #link = element('button', {}, 'Copy link');

  readonly run$ = clicksOn(this.#run);
  readonly play$ = clicksOn(this.#play);
  /** It takes the place of Run, so it would get the second half of a double click on that. */
  readonly startOver$ = clicksOn(this.#startOver).pipe(filter(({ detail }) => detail < 2));
  readonly link$ = clicksOn(this.#link);
  readonly restore$ = this.#versions.restore$;
  readonly typed$ = this.#editor.text$.pipe(map((text) => ({ file: this.#files.value, text })));
  /** The file in the editor, now and at each change. */
  readonly file$ = fromEvent(this.#files, 'change').pipe(
    startWith(null),
    map(() => this.#files.value),
  );

  /**
   * `paths` has the place in the project of each file, by which a problem's line is found.
   * It opens on the first of `wanted` that there is.
   */
  constructor(words: Words, paths: Files, wanted: readonly string[], canPlay: boolean) {
    const files = Object.keys(paths);
    const hasChoice = files.length > 1;
    this.#words = words;
    this.#paths = paths;
    this.#files.append(...files.map((file) => element('option', {}, file)));
    this.#files.value = [...wanted, ...files].find((file) => file in paths) ?? '';
    this.#results = words.output ? null : new ResultsView(!hasChoice);
    if (words.live) this.#results?.element.firstChild?.after(words.live);
    this.#play.hidden = !canPlay;
    const code = element(
      'div',
      { class: 'stack' },
      this.#editor.element,
      row(
        hasChoice && this.#files,
        this.#run,
        this.#play,
        this.#startOver,
        this.#link,
        words.playground ?? null,
      ),
      element('small', { class: 'muted' }, `${words.output ? '' : NOTE} ${editorKeys()}`),
      this.#versions.element,
    );
    const parts = [code, words.output ?? this.#results!.element, words.help ?? null];
    const columns = element('div', { class: 'columns work' }, ...parts);
    this.element = element('article', { class: 'writing' }, words.intro, columns);
  }

  bind({ editing$, verdict$, versions$, askAbout }: Streams): Subscription {
    const bindFile = (file: string): Subscription => {
      const text$ = editing$.pipe(map(({ code }) => code[file] ?? ''));
      const mark$ = verdict$.pipe(
        map((verdict) => verdict?.problem),
        map((problem) =>
          problem?.line && problem.file === this.#paths[file]
            ? { line: problem.line, message: slipInWords(problem, false) }
            : null,
        ),
      );
      return this.#editor.bind(text$, mark$, askAbout(this.#paths[file]!));
    };
    return bindAll(
      this.#words.bind?.(),
      this.#results?.bind(verdict$),
      this.#versions.bind(versions$),
      this.file$.pipe(bindLatest(bindFile)).subscribe(),
      editing$.subscribe(({ source, mayRun }) => {
        const hadFocus = document.activeElement === this.#run;
        this.#startOver.hidden = source === 'link';
        this.#words.handIn?.toggleAttribute('hidden', source === 'link');
        this.#run.hidden = mayRun;
        this.#play.disabled = !mayRun;
        if (mayRun && hadFocus) (this.#play.hidden ? this.#link : this.#play).focus();
      }),
      () => this.#editor.destroy(),
    );
  }
}
