import { fromEvent, map, merge, type Observable } from 'rxjs';
import { linesOf, type Lesson } from '../../model/lessons/lesson.ts';
import type { LineResult } from '../../model/lessons/result.ts';
import type { LessonState } from '../../model/lessons/state.ts';
import { textOf } from '../../model/marbles/text.ts';
import { element } from '../dom.ts';
import { setText } from '../shared/elements.ts';
import { toneOf } from '../shared/marbles/tones.ts';
import { marbleInWords, meaningOf } from './wording.ts';
import './texts.css';

interface Row {
  readonly field: HTMLInputElement;
  readonly actual: HTMLElement;
  readonly problem: HTMLElement;
  readonly legend: HTMLElement;
}

/** The lesson as marble text: a field to each line, with what its letters mean. */
export class TextsView {
  readonly element = element('div', { class: 'texts', role: 'group', 'aria-label': 'Marble text' });
  readonly typed$: Observable<{ line: string; text: string }>;
  readonly #rows = new Map<string, Row>();

  constructor(lesson: Lesson) {
    const given = linesOf(lesson.given);
    Object.keys(lesson.letters).forEach((line, index) => {
      const problem = element('p', { class: 'problem', id: `marble-problem-${index}` });
      const field = element('input', {
        'aria-label': `${line} ${line in given ? 'input' : 'expected'}`,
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
      this.#rows.set(line, row);
      this.element.append(
        element('code', {}, line),
        element('div', {}, field, row.actual, problem),
        row.legend,
      );
    });
    this.typed$ = merge(
      ...[...this.#rows].map(([line, { field }]) =>
        fromEvent(field, 'input').pipe(map(() => ({ line, text: field.value }))),
      ),
    );
  }

  show({ typed, problems, result }: LessonState): void {
    for (const line of result.lines) {
      const row = this.#rows.get(line.name);
      if (!row) continue;
      if (row.field.value !== typed[line.name]) row.field.value = typed[line.name] ?? '';
      row.field.ariaInvalid = String(line.name in problems);
      setText(row.problem, problems[line.name] ?? '');
      row.problem.role = line.name in problems ? 'alert' : null;
      setText(row.actual, actualOf(line, result.frames));
      row.legend.replaceChildren(...legendOf(line));
    }
  }
}

/** What really came out, where it is not what the line expects. */
function actualOf(line: LineResult, frames: number): string {
  const text = textOf(line.actual, frames);
  if (!line.expected || text === textOf(line.expected, frames)) return '';
  return `${text ?? line.actual.map((marble) => marbleInWords(line, marble)).join(', ')}  actual`;
}

function legendOf(line: LineResult): HTMLElement[] {
  const used = new Set([...(line.expected ?? []), ...line.actual].map(({ letter }) => letter));
  // A digit that stands for itself needs no explaining.
  const letters = [...used].filter((letter) => meaningOf(line, letter) !== letter);
  return letters.map((letter) => {
    const marble = element('span', { class: `marble ${toneOf(line.letters[letter])}` }, letter);
    return element('span', {}, marble, ` ${meaningOf(line, letter)}`);
  });
}
