// The teacher's table: a row for each student, and a column for each exercise.
import { label } from '../../formats/text.ts';
import type { ExercisePage } from '../assignment.ts';
import type { Exercise } from '../exercise.ts';
import { filesIn } from '../notebook.ts';
import { CUT_OFF } from '../packing.ts';
import { PAGES } from '../path.ts';
import type { HandIn } from './pasted.ts';

export interface Column {
  readonly key: string;
  readonly title: string;
  /** The teacher's own. None for an assignment that was set in another browser. */
  readonly exercise?: Exercise;
}

/** Some code for one column. Students who wrote the same share it, so it is run once. */
export interface Answer {
  readonly column: Column;
  readonly code: string;
}

export interface Row {
  readonly name: string;
  readonly answers: readonly Answer[];
  readonly notes: readonly string[];
}

export interface Table {
  readonly columns: readonly Column[];
  readonly rows: readonly Row[];
}

export const MOST = { rows: 1000, answers: 100, columns: 500 };

const NO_CODE = 'This link holds no code. Ask for one from “Hand in”, on the contents page.';
const CUT_SHORT = 'This link is cut short or changed. Ask for it again, or for a file.';
const GARBLED = 'The name’s file is not in UTF-8. Save it as “CSV UTF-8”, or paste its text.';

/** `own` has the teacher's assignments. A hand-in's own copy of one is never looked at. */
export function tableOf(handIns: readonly HandIn[], own: readonly ExercisePage[]): Table {
  const pages = [...PAGES, ...own].filter((page) => page.kind === 'exercise');
  const [columns, answers] = [new Map<string, Column>(), new Map<string, Answer>()];
  const answerOf = (file: string, copy: string | null, code: string): Answer => {
    const { exercise } = pages.find(({ exercise }) => exercise.name === file) ?? {};
    const name = exercise?.assignment ? exercise.title : exercise ? file : file.slice(0, 8);
    const key = `${file}/${copy ?? ''}`;
    const title = copy ? `${name} (variant ${copy.slice(0, 4)})` : name;
    const column = kept(columns, key, { key, title, exercise });
    return kept(answers, `${key}/${code}`, { column, code });
  };

  const rows = handIns.map(({ name, work, problem }): Row => {
    const files = filesIn(work ?? new Map()).filter(({ isSent }) => !isSent);
    const marked = files.filter(({ file }) => !file.endsWith('.ts'));
    const isTooMany = marked.length > MOST.answers;
    const notes = [
      !work && (problem === CUT_OFF ? CUT_SHORT : (problem ?? NO_CODE)),
      isTooMany && `A hand-in may hold at most ${MOST.answers} answers.`,
      marked.length < files.length && 'The workshop’s files are not marked.',
      name.includes('\uFFFD') && GARBLED,
    ];
    return {
      name: label(name),
      answers: isTooMany ? [] : marked.map((one) => answerOf(one.file, one.draft.copy, one.code)),
      notes: notes.filter((note) => note !== false),
    };
  });

  const joined = withRepeatsNoted(joinedByName(rows));
  if (joined.length > MOST.rows || columns.size > MOST.columns)
    throw new RangeError(
      `A table may have ${MOST.rows} rows and ${MOST.columns} columns. Mark fewer at a time.`,
    );
  const placeOf = ({ exercise }: Column): number =>
    exercise ? pages.findIndex((page) => page.exercise === exercise) : pages.length;
  const sorted = [...columns.values()].sort(
    (a, b) => placeOf(a) - placeOf(b) || a.key.localeCompare(b.key),
  );
  return { columns: sorted, rows: joined };
}

/** Each answer that can be run, once. */
export function answersIn({ rows }: Table): Answer[] {
  const all = new Set(rows.flatMap(({ answers }) => answers));
  return [...all].filter(({ column }) => column.exercise);
}

/**
 * The answers that may share a worker: those that are in one row and no other. An answer that is
 * itself a test can reach what runs the tests, so it shares none.
 */
export function batchesIn(table: Table): Answer[][] {
  const owners = new Map<Answer, Row | null>();
  for (const row of table.rows)
    for (const answer of row.answers) {
      const isAlone = owners.has(answer) || answer.column.exercise?.seam.isTest;
      owners.set(answer, isAlone ? null : row);
    }
  const batches = new Map<Row | Answer, Answer[]>();
  for (const answer of answersIn(table))
    kept(batches, owners.get(answer) ?? answer, []).push(answer);
  return [...batches.values()];
}

/**
 * A student may send a link for each exercise, and those make one row. A link with no code, such as
 * the teacher's own in a reply, gets a row only if its name has no other.
 */
function joinedByName(rows: readonly Row[]): Row[] {
  const joined: Row[] = [];
  const withCode = rows.filter(({ answers }) => answers.length > 0);
  for (const row of rows) {
    const index = joined.findLastIndex((other) => isSameName(row, other));
    const last = joined[index];
    const hasOther = last ?? withCode.find((other) => isSameName(row, other));
    if (row.notes.includes(NO_CODE) && hasOther) continue;
    const [answer, ...more] = row.answers;
    const isNew = !last?.answers.some(({ column }) => column === answer?.column);
    if (last?.answers[0] && answer && more.length === 0 && isNew)
      joined[index] = { ...last, answers: [...last.answers, answer] };
    else joined.push(row);
  }
  return joined;
}

function withRepeatsNoted(rows: readonly Row[]): Row[] {
  return rows.map((row, index) => {
    const isSameCode = ({ answers }: Row): boolean =>
      answers.length === row.answers.length && answers.every((one) => row.answers.includes(one));
    const earlier = row.answers.length > 0 ? rows.slice(0, index) : [];
    const repeats: [string, (other: Row) => boolean][] = [
      ['Sent twice: the same as', (other) => other.name === row.name && isSameCode(other)],
      ['Sent again: this name is also in', (other) => isSameName(row, other)],
      ['The same code as', isSameCode],
    ];
    const [note] = repeats.flatMap(([words, isRepeatOf]) => {
      const number = earlier.findIndex(isRepeatOf) + 1;
      return number > 0 ? `${words} row ${number}.` : [];
    });
    return note ? { ...row, notes: [...row.notes, note] } : row;
  });
}

function isSameName(a: Row, b: Row): boolean {
  return a.name !== '' && a.name.toLowerCase() === b.name.toLowerCase();
}

function kept<Key, T>(values: Map<Key, T>, key: Key, value: T): T {
  if (!values.has(key)) values.set(key, value);
  return values.get(key)!;
}
