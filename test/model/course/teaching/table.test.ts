import { expect, test } from 'vitest';
import { pageOf } from '../../../../src/model/course/assignment.ts';
import { notebookOf } from '../../../../src/model/course/notebook.ts';
import { EXAMPLES } from '../../../../src/model/course/teaching/examples.ts';
import { csvOf } from '../../../../src/model/course/teaching/marks.ts';
import { handInsIn } from '../../../../src/model/course/teaching/pasted.ts';
import {
  answersIn,
  batchesIn,
  MOST,
  tableOf,
} from '../../../../src/model/course/teaching/table.ts';
import { linkTo, oldLinkTo, SITE } from '../../../support/hand-ins.ts';

const tableIn = (...lines) => tableOf(handInsIn(lines.join('\n')), []);
const rowsIn = (...lines) =>
  tableIn(...lines).rows.map(({ name, answers, notes }) => [
    name,
    answers.map(({ column }) => column.title).join(),
    notes.join(),
  ]);

test('each student has one row, and a repeat or a broken link has its own', () => {
  const ada = linkTo({ win: 'a', map: 'b' }, 'Ada');
  expect(
    rowsIn(
      ada,
      `Bob: ${oldLinkTo({ win: 'c' })}`,
      `Bob: ${oldLinkTo({ loss: 'd' })}`,
      `Bob: ${SITE}#exercise=win`,
      ada,
      linkTo({ win: 'e' }, 'ada'),
      `Cy: ${linkTo({ win: 'a', map: 'b' })}`,
      linkTo({ win: 'f' }, 'Di').slice(0, -3),
      `Ed: ${SITE}#exercise=win`,
    ),
  ).toEqual([
    ['Ada', 'win,map', ''],
    ['Bob', 'win,loss', ''],
    ['Ada', 'win,map', 'Sent twice: the same as row 1.'],
    ['ada', 'win', 'Sent again: this name is also in row 1.'],
    ['Cy', 'win,map', 'The same code as row 1.'],
    ['Di', '', expect.stringContaining('cut short')],
    ['Ed', '', expect.stringContaining('holds no code')],
  ]);
});

test('an assignment is run only on the teacher’s own tests, and a variant has its own column', () => {
  const [mine, other] = ['a', 'b'].map((digit) => `set-${digit.repeat(16)}`);
  const own = pageOf({ ...EXAMPLES.marbles, name: mine });
  const easy = (name) =>
    pageOf({ ...EXAMPLES.marbles, name, tests: '' }).exercise.assignment.packed;
  const work = notebookOf([
    ...[mine, other].flatMap((name) => [
      [`code/${name}`, 'x'],
      [`assignment/${name}`, easy(name)],
    ]),
    [`linked/win/${'c'.repeat(16)}`, 'y'],
    [`sent/win/${'c'.repeat(16)}`, 'z'],
  ]);
  const table = tableOf([{ name: 'Ada', work }], [own]);
  expect(table.columns.map(({ title }) => title)).toEqual([
    'win (variant cccc)',
    'Count the clicks',
    'set-bbbb',
  ]);
  expect(answersIn(table).map(({ column, code }) => [code, column.exercise.assignment])).toEqual([
    ['x', own.exercise.assignment],
    ['y', undefined],
  ]);
});

test('code that two students wrote shares no worker with the other code of either', () => {
  const table = tableIn(
    linkTo({ win: 'same', loss: 'a', map: 'b', 'marble-test': 'c' }, 'Ada'),
    linkTo({ win: 'same', loss: 'd' }, 'Bob'),
  );
  const batches = batchesIn(table).map((batch) => batch.map(({ code }) => code).join());
  expect(batches.sort()).toEqual(['a,b', 'c', 'd', 'same']);
});

test('in the CSV, names stay text', () => {
  const names = ['=1+1', '007', 'O"Neil, Zoë'];
  const table = tableIn(...names.map((name, index) => linkTo({ win: `${index}` }, name)));
  const verdicts = new Map([[answersIn(table)[0], { result: 'pass', problem: null }]]);
  expect(csvOf({ table, verdicts, isRunning: false }).split('\r\n')).toEqual([
    '\uFEFF"Name","Passed","win","Note"',
    `"'=1+1",1,pass,""`,
    `"'007",0,not run,"Not run, so mark again: win."`,
    '"O""Neil, Zoë",0,not run,"Not run, so mark again: win."',
    '',
  ]);
});

test('too many rows are refused', () => {
  const handIns = Array.from({ length: MOST.rows + 1 }, () => ({ name: '', work: null }));
  expect(() => tableOf(handIns, [])).toThrow('1000 rows');
});
