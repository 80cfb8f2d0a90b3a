// What TypeScript adds to the editor: hovers, completion, and a bar under the code.
import {
  acceptCompletion,
  autocompletion,
  insertCompletionText,
  pickedCompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { forEachDiagnostic } from '@codemirror/lint';
import type { EditorState, Extension } from '@codemirror/state';
import { hoverTooltip, keymap, type Tooltip } from '@codemirror/view';
import { firstValueFrom, type Observable } from 'rxjs';
import type { Answers, Description, Suggestion } from '../../../model/shared/type-checker.ts';
import { element } from '../../dom.ts';

/** Asks TypeScript about a text. It completes with no answer if TypeScript cannot be loaded. */
export type Ask = <Topic extends keyof Answers>(
  topic: Topic,
  text: string,
  offset?: number,
) => Observable<Answers[Topic]>;

export function hoversAndCompletion(ask: Ask): Extension {
  const hover = async (text: string, offset: number): Promise<Tooltip | null> => {
    const found = await firstValueFrom(ask('describe', text, offset), { defaultValue: null });
    return found && { pos: found.from, end: found.to, create: () => ({ dom: cardOf(found) }) };
  };
  const complete = async (context: CompletionContext): Promise<CompletionResult | null> => {
    const { state, pos, explicit } = context;
    if (!explicit && !context.matchBefore(/[a-z_$][\w$]*|\D\./i)) return null;
    const suggestion$ = ask('suggest', state.doc.toString(), pos);
    const suggestions = await firstValueFrom(suggestion$, { defaultValue: [] });
    return {
      from: context.matchBefore(/[\w$]*/)?.from ?? pos,
      options: suggestions.map((suggestion) => completionOf(suggestion, context)),
      // A long list comes without descriptions, so it is asked for again as it narrows.
      validFor: suggestions.every(({ description }) => description) ? /^[\w$]+$/ : undefined,
    };
  };
  return [
    hoverTooltip(({ state }, offset) => hover(state.doc.toString(), offset), {
      hideOnChange: true,
    }),
    autocompletion({ override: [complete], icons: false }),
    keymap.of([{ key: 'Tab', run: acceptCompletion }]),
  ];
}

/** The type error at the cursor, or else the first. A finger and a keyboard cannot hover. */
export function errorsInWords(state: EditorState): string {
  const errors: { line: number; message: string }[] = [];
  const lineAt = (offset: number): number => state.doc.lineAt(offset).number;
  forEachDiagnostic(state, ({ severity, message }, from) => {
    if (severity === 'warning') errors.push({ line: lineAt(from), message });
  });
  const error = errors.find(({ line }) => line === lineAt(state.selection.main.head)) ?? errors[0];
  if (!error) return '';
  const count = errors.length > 1 ? `${errors.length} type errors. Line` : 'Type error in line';
  return `${count} ${error.line}: ${error.message}`;
}

function completionOf(suggestion: Suggestion, asked: CompletionContext): Completion {
  const { name, rank, description, module, edits } = suggestion;
  return {
    label: name,
    boost: rank * 30,
    detail: module && `from ${module}`,
    info: description ? () => cardOf(description) : undefined,
    apply: (view, completion, from, to) => {
      // More of the word may have been typed since, which moves an import that is below it.
      const grown = view.state.doc.length - asked.state.doc.length;
      const now = (offset: number): number => (offset > asked.pos ? offset + grown : offset);
      view.dispatch(
        {
          changes: edits.map(({ from, to, insert }) => ({ from: now(from), to: now(to), insert })),
        },
        insertCompletionText(view.state, name, from, to),
        { annotations: pickedCompletion.of(completion) },
      );
    },
  };
}

function cardOf({ signature, summary }: Description): HTMLElement {
  return element('div', { class: 'card' }, signature, summary !== '' && element('p', {}, summary));
}
