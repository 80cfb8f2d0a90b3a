// A student's code and progress. Each fact has a key of its own, so that two tabs, or a browser and
// a backup, merge key by key. A link holds a notebook too.
//
//     code/FILE             The present code. FILE is an exercise's name, a workshop's file or play-NAME
//     linked/FILE/COPY      The same in a copy of a link's code; COPY is a hash of that code
//     sent/FILE/COPY        What the link held
//     replaced/KEY/ID       An earlier version of the code under KEY
//     passed/KEY/HASH       A version that passed its tests
//     done/PAGE[/COPY]      A lesson is solved; an exercise is said to be, until it is judged
//     shown/PAGE            A lesson's answer was shown
//     trusted/PAGE/COPY     The student has run this copy
//     assignment/NAME       A teacher's assignment, as its link had it
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Files } from '../marbles/program.ts';
import type { Exercise } from './exercise.ts';
import { PAGES } from './path.ts';
import { PLAYGROUND_FILE } from './playground/page.ts';

export interface Entry {
  readonly value: string | true;
  readonly savedAt: number;
}

export type Notebook = ReadonlyMap<string, Entry>;

/** The work on one page: the main one, or a copy of what a link held. */
export interface Draft {
  /** The page's id. */
  readonly page: string;
  readonly copy: string | null;
}

export type Mark = 'done' | 'shown' | 'trusted';

export interface Version {
  readonly code: string;
  readonly savedAt: number;
  readonly hasPassed: boolean;
}

const CODE_KEY = /^(code|linked|sent)\/([^/]+)(?:\/(\w+))?$/;

/** In a hand-in, the key of the student's name. It is never stored. */
export const SENDER = 'name';

export function assignmentKey(name: string): string {
  return `assignment/${name}`;
}

export function codeKey({ copy }: Draft, file: string): string {
  return copy ? `linked/${file}/${copy}` : `code/${file}`;
}

export function markKey(mark: Mark, { page, copy }: Draft): string {
  return copy ? `${mark}/${page}/${copy}` : `${mark}/${page}`;
}

export function hashOf(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text))).slice(0, 16);
}

/** The same code always makes the same copy, so a link finds it again. */
export function copyIdOf(sent: Files): string {
  const names = Object.keys(sent).sort();
  return hashOf(names.map((file) => sent[file]).join('\n'));
}

export function notebookOf(values: Iterable<readonly [string, Entry['value']]>): Notebook {
  return new Map([...values].map(([key, value]) => [key, { value, savedAt: 0 }]));
}

/** A notebook that holds only this code. */
export function notebookWith(code: Files): Notebook {
  return notebookOf(Object.entries(code).map(([file, text]) => [`code/${file}`, text]));
}

/** Every file of every draft. */
export function filesIn(
  notebook: Notebook,
): { key: string; draft: Draft; file: string; code: string; isSent: boolean }[] {
  return [...notebook].flatMap(([key, { value: code }]) => {
    const [, kind, file, copy = null] = CODE_KEY.exec(key) ?? [];
    if (!file || code === true) return [];
    const page = `exercise=${file.endsWith('.ts') ? 'workshop' : file}`;
    return { key, draft: { page, copy }, file, code, isSent: kind === 'sent' };
  });
}

/** The drafts of one page that hold code, the main one first. */
export function draftsOf(notebook: Notebook, page: string): Draft[] {
  const own = filesIn(notebook).filter(({ draft }) => draft.page === page);
  const copies = new Set(own.map(({ draft }) => draft.copy ?? ''));
  return [...copies].sort().map((copy) => ({ page, copy: copy || null }));
}

/** A draft's files, as they are now or as they were sent. An untouched starter is not among them. */
export function codeOf(notebook: Notebook, { page, copy }: Draft, asSent = false): Files {
  const own = filesIn(notebook).filter(
    ({ draft, isSent }) => draft.page === page && draft.copy === copy && isSent === asSent,
  );
  return Object.fromEntries(own.map(({ file, code }) => [file, code]));
}

export function hasMark(notebook: Notebook, mark: Mark, draft: Draft): boolean {
  return notebook.has(markKey(mark, draft));
}

/** An exercise is done for as long as its present code is a version that passed. */
export function isDone(notebook: Notebook, draft: Draft): boolean {
  const key = codeKey(draft, exerciseOf(draft));
  const code = notebook.get(key)?.value;
  const hasPassed = typeof code === 'string' && notebook.has(`passed/${key}/${hashOf(code)}`);
  return hasPassed || hasMark(notebook, 'done', draft);
}

/** An exercise's one file has the exercise's name. */
export function exerciseOf({ page }: Draft): string {
  return page.replace('exercise=', '');
}

/** The exercises that a link or an older release says are done, and that are yet to be judged. */
export function claimsIn(
  notebook: Notebook,
  pages = PAGES,
): { draft: Draft; exercise: Exercise; code: Files }[] {
  return [...notebook.keys()].flatMap((key) => {
    const [kind, id, copy = null] = key.split('/');
    const page = pages.find((page) => page.id === id);
    if (kind !== 'done' || page?.kind !== 'exercise') return [];
    const draft = { page: page.id, copy };
    return { draft, exercise: page.exercise, code: codeOf(notebook, draft) };
  });
}

/** A file's earlier versions, the latest first. */
export function versionsOf(notebook: Notebook, draft: Draft, file: string): Version[] {
  const key = codeKey(draft, file);
  const under = (prefix: string): Entry[] =>
    [...notebook].flatMap(([name, entry]) => (name.startsWith(`${prefix}/${key}/`) ? entry : []));
  const passed = under('passed');
  return [...passed, ...under('replaced')]
    .sort((a, b) => b.savedAt - a.savedAt)
    .filter(({ value }, index, all) => all.findIndex((other) => other.value === value) === index)
    .filter(({ value }) => value !== notebook.get(key)?.value)
    .map(({ value, savedAt }) => ({
      code: String(value),
      savedAt,
      hasPassed: passed.some((other) => other.value === value),
    }));
}

/** All the work, for a link. The earlier versions and the playgrounds stay behind. */
export function handInOf(notebook: Notebook, name?: string): Notebook {
  const files = filesIn(notebook).filter(({ file }) => !PLAYGROUND_FILE.test(file));
  const done = files.filter(({ draft }) => isDone(notebook, draft));
  const marks = [...notebook.keys()].filter((key) => /^(done|shown)\/lesson=/.test(key));
  const assignments = [...notebook].filter(([key]) => key.startsWith(assignmentKey('')));
  return notebookOf([
    ...(name ? [[SENDER, name] as const] : []),
    ...assignments.map(([key, { value }]) => [key, value] as const),
    ...files.map(({ key, code }) => [key, code] as const),
    ...[...marks, ...done.map(({ draft }) => markKey('done', draft))].map(
      (key) => [key, true] as const,
    ),
  ]);
}
