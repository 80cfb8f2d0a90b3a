import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { typescriptLanguage } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import {
  diagnosticCount,
  forEachDiagnostic,
  setDiagnostics,
  type Diagnostic,
} from '@codemirror/lint';
import { EditorState, Transaction } from '@codemirror/state';
import { EditorView, keymap, lineNumbers, showPanel } from '@codemirror/view';
import {
  combineLatest,
  defaultIfEmpty,
  distinctUntilChanged,
  filter,
  map,
  ReplaySubject,
  startWith,
  Subject,
  switchMap,
  take,
  tap,
  timer,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../../model/binding.ts';
import type { Answers } from '../../../model/shared/type-checker.ts';
import { element } from '../../dom.ts';
import { setText } from '../elements.ts';
import { modifierKey } from '../modifier.ts';
import { THEME } from './theme.ts';
import { errorsInWords, hoversAndCompletion, type Ask } from './types.ts';

/** A line to underline, counted from 1. */
interface Mark {
  readonly line: number;
  readonly message: string;
}

/** Longer than the tests take, so that the two do not compete for the processor. */
const TYPES_PAUSE_MS = 400;
const NO_TYPES = 'The types could not be loaded. The tests run without them.';

/** The keys that one would not guess. */
export function editorKeys(): string {
  // On a Mac, Cmd + Space belongs to the system.
  return `Ctrl + Space suggests names, ${modifierKey()} + ] indents, and Tab leaves the editor.`;
}

/** CodeMirror has not heard yet of a selection that was made a moment ago, and would undo it. */
function announceSelection(): void {
  document.dispatchEvent(new Event('selectionchange'));
}

/** Left to itself, Chromium keeps the old text's colour by an inline style, which the policy refuses. */
function typeOverSelection({ inputType, data }: InputEvent, view: EditorView): boolean {
  if (inputType !== 'insertText' || !data) return false;
  announceSelection();
  if (view.state.selection.main.empty) return false;
  view.dispatch(view.state.replaceSelection(data), { userEvent: 'input.type' });
  return true;
}

/** CodeMirror, as the text box "Code". It does not take Tab, so the keyboard is never trapped. */
export class CodeEditor {
  readonly element = element('div', { class: 'code-editor' });

  readonly #texts = new Subject<string>();
  /** The text after each of the student's changes. */
  readonly text$ = this.#texts.asObservable();

  readonly #states = new ReplaySubject<EditorState>(1);
  readonly #errors = element('p');
  readonly #type = element('p', { class: 'type' });
  readonly #bar = element('div', { class: 'bar' }, this.#errors, this.#type);

  // Outside a shadow root CodeMirror adds a <style>, which the content policy refuses.
  readonly #root = this.element.attachShadow({ mode: 'open' });
  readonly #view = new EditorView({ root: this.#root, parent: this.#root });
  readonly #extensions = [
    lineNumbers(),
    history(),
    indentOnInput(),
    bracketMatching(),
    typescriptLanguage,
    // Typists press Escape by reflex, so it stays here and does not close the exercise.
    keymap.of([...defaultKeymap, ...historyKeymap, { key: 'Escape', run: () => true }]),
    THEME,
    showPanel.of(() => ({ dom: this.#bar })),
    EditorView.lineWrapping,
    EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
    EditorView.contentAttributes.of({ 'aria-label': 'Code', tabindex: '0' }),
    EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      const isBound = transactions.some((change) => change.annotation(Transaction.remote));
      if (docChanged && !isBound) this.#texts.next(state.doc.toString());
      this.#states.next(state);
    }),
  ];

  /** Shows one file, with a history of its own. A text that was not typed here can be undone too. */
  bind(text$: Observable<string>, mark$: Observable<Mark | null>, ask: Ask): Subscription {
    const view = this.#view;
    const extensions = [hoversAndCompletion(ask), this.#extensions];
    return bindAll(
      text$.pipe(take(1)).subscribe((doc) => {
        view.setState(EditorState.create({ doc, extensions }));
        this.#states.next(view.state);
      }),
      text$.pipe(filter((text) => text !== view.state.doc.toString())).subscribe((insert) => {
        const changes = { from: 0, to: view.state.doc.length, insert };
        view.dispatch({ changes, annotations: Transaction.remote.of(true) });
      }),
      mark$.pipe(distinctUntilChanged()).subscribe((mark) => {
        const { doc } = view.state;
        const marks = (mark ? [mark] : []).map(({ line, message }) => {
          const { from, to } = doc.line(Math.min(line, doc.lines));
          return { from, to, message };
        });
        this.#underline('error', marks);
      }),
      this.#bindTypes(ask),
    );
  }

  destroy(): void {
    this.#view.destroy();
  }

  /** Types only advise, so their errors are warnings. */
  #bindTypes(ask: Ask): Subscription {
    const afterPause = <T>(answer$: Observable<T>): Observable<T | null> =>
      timer(TYPES_PAUSE_MS).pipe(switchMap(() => answer$.pipe(defaultIfEmpty(null))));
    const note$ = this.#states.pipe(
      distinctUntilChanged((a, b) => a.doc === b.doc),
      switchMap(({ doc }) => afterPause(ask('errors', doc.toString()))),
      tap((errors) => this.#underline('warning', errors ?? [])),
      map((errors) => (errors ? 'No type errors.' : NO_TYPES)),
      startWith('Loading the types…'),
    );
    const described$ = this.#states.pipe(
      distinctUntilChanged((a, b) => a.doc === b.doc && a.selection.eq(b.selection)),
      switchMap(({ doc, selection }) =>
        afterPause(ask('describe', doc.toString(), selection.main.head)),
      ),
      startWith(null),
    );
    return combineLatest([this.#states.pipe(map(errorsInWords)), note$, described$]).subscribe(
      ([errors, note, described]) => {
        setText(this.#errors, errors || note);
        this.#errors.classList.toggle('wrong', errors !== '');
        setText(this.#type, described?.signature ?? '');
      },
    );
  }

  /** Replaces the underlines of one severity. The others have moved with the text, and stay. */
  #underline(severity: Diagnostic['severity'], spans: Answers['errors']): void {
    if (spans.length === 0 && diagnosticCount(this.#view.state) === 0) return;
    announceSelection();
    const { state } = this.#view;
    const all: Diagnostic[] = spans.map((span) => ({ ...span, severity }));
    forEachDiagnostic(state, (other, from, to) => {
      if (other.severity !== severity) all.push({ ...other, from, to });
    });
    this.#view.dispatch(setDiagnostics(state, all));
  }
}
