// What a student's code wrote to the console: a lane of lettered marbles, and the list of them.
import type { Log } from '../../../model/marbles/reports.ts';
import type { Line, Result } from '../../../model/marbles/result.ts';
import { element } from '../../dom.ts';
import './logs.css';

export function withLogLane(result: Result, logs: readonly Log[]): Result {
  const actual = logs.flatMap(({ frame }, index) =>
    frame === null ? [] : { frame, letter: letterAt(index) },
  );
  const letters = Object.fromEntries(logs.map(({ text }, index) => [letterAt(index), text]));
  const name = 'console.log';
  const line: Line = {
    key: name,
    name,
    role: 'output',
    text: null,
    expected: null,
    letters,
    actual,
  };
  return actual.length > 0 ? { ...result, lines: [...result.lines, line] } : result;
}

/** Nothing, if there are none. */
export function logList(logs: readonly Log[]): HTMLElement[] {
  const items = logs.map(({ frame, text }) =>
    element(
      'li',
      {},
      frame !== null && element('span', { class: 'muted' }, `frame ${frame} `),
      text,
    ),
  );
  const attributes = { class: 'logs', type: 'A', 'aria-label': 'Console', tabindex: 0 };
  return items.length > 0 ? [element('ol', attributes, ...items)] : [];
}

/** As the list counts: A to Z, then AA. Numbers would be taken for values. */
function letterAt(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : letterAt(Math.floor(index / 26) - 1) + last;
}
