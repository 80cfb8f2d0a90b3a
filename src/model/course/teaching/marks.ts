import {
  concatMap,
  connect,
  filter,
  from,
  merge,
  mergeAll,
  mergeMap,
  toArray,
  type Observable,
} from 'rxjs';
import { csvText } from '../../shared/csv.ts';
import { isUntried, type Verdict } from '../verdict.ts';
import type { Answer, Row, Table } from './table.ts';

/** A table, as far as it has been marked. */
export interface Marking {
  readonly table: Table;
  readonly verdicts: ReadonlyMap<Answer, Verdict>;
  readonly isRunning: boolean;
}

export type Mark = Verdict['result'] | 'stopped' | 'no tests' | 'not run';

/**
 * Judges a few batches at a time. An answer that did not run to its end may have been slowed by
 * another's loop, so it is judged again at the end, alone. Here b is stopped, and two run at once.
 *
 *     a          -p|
 *     b          --s|-p|
 *     c            -f|
 *     verdict$   -a-c-b|
 */
export function verdictsOn<T>(
  batches: readonly T[][],
  judge: (batch: T[]) => Observable<readonly [T, Verdict]>,
  atOnce: number,
): Observable<readonly [T, Verdict]> {
  return from(batches).pipe(
    mergeMap((batch) => judge(batch), atOnce),
    connect((first$) =>
      merge(
        first$.pipe(filter(([, { reports }]) => reports.length > 0)),
        first$.pipe(
          filter(([, { reports }]) => reports.length === 0),
          toArray(),
          mergeAll(),
          concatMap(([answer]) => judge([answer])),
        ),
      ),
    ),
  );
}

/** A table keeps thousands of verdicts, so it keeps only the marbles that fail. */
export function lightened(verdict: Verdict): Verdict {
  const reports = verdict.reports.map(({ file, name, line, failure, result, logs }) => {
    return { file, name, line, failure, logs, result: failure && result };
  });
  return { ...verdict, reports };
}

export function markOf(answer: Answer, { verdicts, isRunning }: Marking): Mark {
  const verdict = verdicts.get(answer);
  if (!answer.column.exercise) return 'no tests';
  if (!verdict) return isRunning ? 'running' : 'not run';
  if (isUntried(verdict)) return 'not run';
  return isStopped(verdict) ? 'stopped' : verdict.result;
}

export function passesIn({ answers }: Row, marking: Marking): number {
  return answers.filter((answer) => markOf(answer, marking) === 'pass').length;
}

/** All that there is to say about a row. */
export function noteOn({ answers, notes }: Row, marking: Marking): string {
  const about = (mark: Mark, words: string): string[] => {
    const marked = answers.filter((answer) => markOf(answer, marking) === mark);
    return marked.length > 0 ? [`${words}: ${marked.map((a) => a.column.title).join(', ')}.`] : [];
  };
  return [
    ...notes,
    ...about('stopped', 'Stopped, perhaps in an endless loop'),
    ...about('not run', 'Not run, so mark again'),
    ...about('no tests', 'Not among your assignments in this browser'),
  ].join(' ');
}

/** Without the byte order mark, Excel would not read the file as UTF-8. */
export function csvOf(marking: Marking): string {
  const { columns, rows } = marking.table;
  const titles = ['Name', 'Passed', ...columns.map(({ title }) => title), 'Note'];
  const lines = rows.map((row) => {
    const marks = columns.map((column) => {
      const answer = row.answers.find((one) => one.column === column);
      return answer ? markOf(answer, marking) : '';
    });
    return [csvText(row.name), passesIn(row, marking), ...marks, csvText(noteOn(row, marking))];
  });
  return `\uFEFF${[titles.map(csvText), ...lines].map((cells) => `${cells.join()}\r\n`).join('')}`;
}

function isStopped({ problem }: Verdict): boolean {
  return /^The code was stopped after/.test(problem?.message ?? '');
}
