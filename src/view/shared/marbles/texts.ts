import { filter, fromEvent, map, type Observable, type Subscription } from 'rxjs';
import type { Line } from '../../../model/marbles/result.ts';
import { firstDifference, textOf } from '../../../model/marbles/text.ts';
import type { WorkbenchEvent, WorkbenchState } from '../../../model/marbles/workbench.ts';
import { element } from '../../dom.ts';
import { setText } from '../elements.ts';
import { toneOfWords } from './tones.ts';
import { marbleInWords } from './wording.ts';
import './texts.css';

interface Row {
  readonly field: HTMLInputElement;
  readonly actual: HTMLElement;
  readonly problem: HTMLElement;
  readonly legend: HTMLElement;
}

/** A diagram as marble text: a field to each line, with what its letters mean. */
export class TextsView {
  readonly element = element('div', { class: 'texts', role: 'group', 'aria-label': 'Marble text' });
  readonly event$: Observable<WorkbenchEvent> = fromEvent(this.element, 'input').pipe(
    map(({ target }) => target),
    filter((field) => field instanceof HTMLInputElement),
    map(({ name, value }) => ({ kind: 'type', line: name, text: value })),
  );
  readonly #rows = new Map<string, Row>();

  bind(state$: Observable<WorkbenchState>): Subscription {
    return state$.subscribe(({ typed, problems, run: { result } }) => {
      for (const line of result.lines) {
        if (line.text === null) continue;
        const row = this.#rows.get(line.key) ?? this.#addRow(line);
        const text = typed[line.key] ?? line.text.trimStart();
        if (row.field.value !== text) row.field.value = text;
        row.field.ariaInvalid = String(line.key in problems);
        setText(row.problem, problems[line.key] ?? '');
        row.problem.role = line.key in problems ? 'alert' : null;
        setText(row.actual, actualOf(line, result.frames));
        row.legend.replaceChildren(...legendOf(line));
      }
    });
  }

  #addRow({ key, name: stream, role }: Line): Row {
    const name = role === 'subscriptions' ? `${stream} subscriptions` : stream;
    const problem = element('p', { class: 'problem', id: `marble-problem-${this.#rows.size}` });
    const field = element('input', {
      name: key,
      'aria-label': `${name} ${role === 'input' ? 'input' : 'expected'}`,
      'aria-describedby': problem.id,
      autocapitalize: 'off',
      autocomplete: 'off',
      autocorrect: 'off',
      spellcheck: 'false',
    });
    const row = {
      field,
      problem,
      actual: element('p', { class: 'actual' }),
      legend: element('p', { class: 'legend' }),
    };
    this.#rows.set(key, row);
    this.element.append(
      element('code', {}, name),
      element('div', {}, field, row.actual, problem),
      row.legend,
    );
    return row;
  }
}

/** What really came out, where it is not what the line expects. */
function actualOf(line: Line, frames: number): string {
  if (!line.expected || !firstDifference(line.expected, line.actual)) return '';
  const text = textOf(line.actual, frames);
  return `${text ?? line.actual.map((marble) => marbleInWords(line, marble)).join(', ')}  actual`;
}

function legendOf({ expected, actual, letters }: Line): HTMLElement[] {
  const used = new Set([...(expected ?? []), ...actual].map(({ letter }) => letter));
  return [...used].flatMap((letter) => {
    const meaning = letters[letter] ?? letter;
    const marble = element('span', { class: `marble ${toneOfWords(meaning)}` }, letter);
    // A letter that stands for itself needs no explaining.
    return meaning === letter ? [] : element('span', {}, marble, ` ${meaning}`);
  });
}
