import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { typescriptLanguage } from '@codemirror/lang-javascript';
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  syntaxHighlighting,
} from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { EditorState, Transaction } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import {
  distinctUntilChanged,
  filter,
  Subject,
  take,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { element } from '../dom.ts';

/** A line to underline, counted from 1. */
interface Mark {
  readonly line: number;
  readonly message: string;
}

// The page's style sheets stop at the shadow root, but its variables do not.
const THEME = {
  '&': { maxHeight: 'var(--editor-height)', background: 'var(--page)', borderRadius: 'inherit' },
  '&.cm-focused': { outline: '2px solid var(--accent)' },
  '.cm-scroller': { font: 'inherit', scrollbarWidth: 'thin', borderRadius: 'inherit' },
  '.cm-content': { minHeight: '12em', caretColor: 'var(--text)' },
  '.cm-gutters': { background: 'var(--page)', color: 'var(--muted)', border: 'none' },
  '.cm-tooltip': { background: 'var(--surface)' },
};

const COLOURS = [
  { tag: tags.keyword, color: 'var(--number-4)' },
  { tag: tags.string, color: 'var(--number-2)' },
  { tag: tags.comment, color: 'var(--muted)' },
  { tag: tags.typeName, color: 'var(--number-6)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--number-5)' },
  { tag: tags.function(tags.variableName), color: 'var(--number-1)' },
];

/** Left to itself, Chromium keeps the old text's colour by an inline style, which the policy refuses. */
function typeOverSelection({ inputType, data }: InputEvent, view: EditorView): boolean {
  if (inputType !== 'insertText' || !data) return false;
  // A selection that was made a moment ago has not been announced yet.
  document.dispatchEvent(new Event('selectionchange'));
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

  // Outside a shadow root CodeMirror adds a <style>, which the content policy refuses.
  readonly #root = this.element.attachShadow({ mode: 'open' });
  readonly #view = new EditorView({ root: this.#root, parent: this.#root });
  readonly #extensions = [
    lineNumbers(),
    history(),
    indentOnInput(),
    bracketMatching(),
    typescriptLanguage,
    syntaxHighlighting(HighlightStyle.define(COLOURS)),
    // Typists press Escape by reflex, so it stays here and does not close the exercise.
    keymap.of([...defaultKeymap, ...historyKeymap, { key: 'Escape', run: () => true }]),
    EditorView.theme(THEME),
    EditorView.lineWrapping,
    EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
    EditorView.contentAttributes.of({ 'aria-label': 'Code', tabindex: '0' }),
    EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      const isBound = transactions.some((change) => change.annotation(Transaction.remote));
      if (docChanged && !isBound) this.#texts.next(state.doc.toString());
    }),
  ];

  /** Shows one file, with a history of its own. A text that was not typed here can be undone too. */
  bind(text$: Observable<string>, mark$: Observable<Mark | null>): Subscription {
    const view = this.#view;
    return bindAll(
      text$
        .pipe(take(1))
        .subscribe((doc) =>
          view.setState(EditorState.create({ doc, extensions: this.#extensions })),
        ),
      text$.pipe(filter((text) => text !== view.state.doc.toString())).subscribe((insert) => {
        const changes = { from: 0, to: view.state.doc.length, insert };
        view.dispatch({ changes, annotations: Transaction.remote.of(true) });
      }),
      mark$.pipe(distinctUntilChanged()).subscribe((mark) => {
        const { state } = view;
        const marks = (mark ? [mark] : []).map(({ line, message }) => {
          const { from, to } = state.doc.line(Math.min(line, state.doc.lines));
          return { from, to, message, severity: 'error' as const };
        });
        view.dispatch(setDiagnostics(state, marks));
      }),
    );
  }

  destroy(): void {
    this.#view.destroy();
  }
}
