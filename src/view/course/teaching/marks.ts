import { distinctUntilChanged, filter, map, type Observable, type Subscription } from 'rxjs';
import { bindAll, bindLatest } from '../../../model/binding.ts';
import {
  markOf,
  noteOn,
  passesIn,
  type Mark,
  type Marking,
} from '../../../model/course/teaching/marks.ts';
import type { Answer, Row, Table } from '../../../model/course/teaching/table.ts';
import { RUNNING } from '../../../model/course/verdict.ts';
import { clicksOn, element } from '../../dom.ts';
import { Dialog } from '../../shared/dialog.ts';
import { setText } from '../../shared/elements.ts';
import { codeBlock } from '../../shared/marbles/code.ts';
import { nameCell } from '../../shared/table.ts';
import { ResultsView } from '../results.ts';
import '../writing.css';

/** Each mark's word, and its `data-result`. */
const CELLS: Record<Mark, readonly [string, string]> = {
  running: ['…', 'running'],
  pass: ['Pass', 'pass'],
  fail: ['Fail', 'fail'],
  error: ['Error', 'error'],
  stopped: ['Stopped', 'error'],
  'no tests': ['No tests', 'error'],
  'not run': ['Not run', ''],
};

/** Draws the table once, and fills it in as the verdicts come. A cell opens its code. */
export function bindMarks(
  parent: HTMLElement,
  { columns, rows }: Table,
  marking$: Observable<Marking>,
): Subscription {
  const lines = rows.map((row, index) => {
    const cells = row.answers.map((answer) => ({ row, answer, button: element('button') }));
    const [passes, note] = [element('td', { class: 'number' }), element('small')];
    const line = element(
      'tr',
      { 'data-student': row.name },
      element('td', { class: 'number muted' }, String(index + 1)),
      element('th', { scope: 'row' }, nameCell(row.name), ' ', note),
      passes,
      ...columns.map((column) =>
        element('td', {}, cells.find(({ answer }) => answer.column === column)?.button ?? null),
      ),
    );
    return { row, cells, passes, note, line };
  });
  const titles = ['Row', 'Name', 'Passed', ...columns.map(({ title }) => title)];
  const table = element(
    'table',
    { 'aria-label': 'Marks' },
    element(
      'thead',
      {},
      element('tr', {}, ...titles.map((t) => element('th', { scope: 'col' }, t))),
    ),
    element('tbody', {}, ...lines.map(({ line }) => line)),
  );
  const scrolling = { class: 'table marks', role: 'group', 'aria-label': 'Marks', tabindex: 0 };
  parent.replaceChildren(element('div', scrolling, table));

  const opened$ = clicksOn(table).pipe(
    map(({ target }) =>
      lines.flatMap(({ cells }) => cells).find(({ button }) => button === target),
    ),
    filter((cell) => cell !== undefined),
  );
  return bindAll(
    marking$.subscribe((marking) => {
      for (const { row, cells, passes, note } of lines) {
        setText(passes, cells.length > 0 ? `${passesIn(row, marking)} of ${cells.length}` : '');
        setText(note, noteOn(row, marking));
        for (const { answer, button } of cells) {
          const [word, result] = CELLS[markOf(answer, marking)];
          if (button.textContent === word) continue;
          button.textContent = word;
          button.dataset.result = result;
        }
      }
    }),
    opened$.pipe(bindLatest(({ row, answer }) => openAnswer(row, answer, marking$))).subscribe(),
  );
}

/** The code as it was handed in, beside the very run that gave its mark. */
function openAnswer({ name }: Row, answer: Answer, marking$: Observable<Marking>): Subscription {
  const results = new ResultsView(false);
  const verdict$ = marking$.pipe(
    map(({ verdicts }) => verdicts.get(answer) ?? RUNNING),
    distinctUntilChanged(),
  );
  const parts = [codeBlock('Code', answer.code), results.element];
  const content = element(
    'div',
    { class: 'writing' },
    element('div', { class: 'columns' }, ...parts),
  );
  const dialog = new Dialog(`${name || 'No name'}: ${answer.column.title}`, content);
  dialog.element.classList.add('marbles', 'course', 'answer');
  return dialog.bind(
    results.bind(verdict$),
    marking$.subscribe((marking) => {
      results.element.hidden = ['no tests', 'not run'].includes(markOf(answer, marking));
    }),
  );
}
