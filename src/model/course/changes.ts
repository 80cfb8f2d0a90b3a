// All that can happen to a notebook. Code is replaced only by `edit`, which keeps what it replaces.
import type { Files } from '../marbles/program.ts';
import {
  assignmentKey,
  codeKey,
  exerciseOf,
  filesIn,
  hashOf,
  hasMark,
  markKey,
  type Draft,
  type Entry,
  type Mark,
  type Notebook,
} from './notebook.ts';
import { PLAYGROUND_FILE } from './playground/page.ts';

export type Change =
  | Edit
  | {
      readonly kind: 'judged';
      readonly draft: Draft;
      readonly code: Files;
      readonly passes: boolean;
    }
  | { readonly kind: 'mark'; readonly draft: Draft; readonly mark: Mark }
  /** The student has taken up a teacher's assignment. */
  | { readonly kind: 'accept'; readonly name: string; readonly packed: string }
  /** "Keep as mine". */
  | { readonly kind: 'adopt'; readonly work: Notebook }
  /** "Delete this copy", or a playground's "Delete". */
  | { readonly kind: 'remove'; readonly draft: Draft };

interface Edit {
  readonly kind: 'edit';
  readonly draft: Draft;
  readonly file: string;
  readonly text: string;
  /** What this editor held one key ago. Only that is written over without being kept. */
  readonly typedBefore?: string;
  /** The starter is not stored, so that a later release can bring a better one. */
  readonly starter?: string;
  /** The link's code. A copy begins with all of it. */
  readonly sent?: Files;
}

/** How many versions of a file are kept, and how many characters of them in the whole notebook. */
export const KEPT = { replaced: 10, passed: 3, characters: 200_000 };

/** A key and its new value. Null removes it. */
type Write = readonly [string, Entry['value'] | null];

/** The reducer. New entries come last, in the order in which they are safe to store. */
export function notebookAfter(notebook: Notebook, change: Change, now: number): Notebook {
  const next = new Map(notebook);
  for (const [key, value] of writesOf(notebook, change)) {
    next.delete(key);
    if (value !== null) next.set(key, { value, savedAt: now });
  }
  for (const key of surplusIn(next)) next.delete(key);
  return next;
}

function writesOf(notebook: Notebook, change: Change): Write[] {
  const ifNew = (key: string, value: Entry['value']): Write[] =>
    notebook.has(key) ? [] : [[key, value]];

  switch (change.kind) {
    case 'edit': {
      const { draft, file, text, typedBefore, starter, sent = {} } = change;
      const key = codeKey(draft, file);
      const old = notebook.get(key)?.value;
      const copied = Object.entries(sent).flatMap(([file, code]) => [
        ...ifNew(`sent/${file}/${draft.copy}`, code),
        ...ifNew(codeKey(draft, file), code),
      ]);
      if (old === text) return copied;
      const isKept = typeof old === 'string' && old !== typedBefore;
      const kept: Write[] = isKept ? [[`replaced/${key}/${hashOf(old)}`, old]] : [];
      const code = draft.copy || text !== starter ? text : null;
      return [...copied, ...kept, [key, code], [markKey('done', draft), null]];
    }
    case 'judged': {
      const { draft, code, passes } = change;
      const trusted = draft.copy ? ifNew(markKey('trusted', draft), true) : [];
      const marks: Write[] = [...trusted, [markKey('done', draft), null]];
      const text = code[exerciseOf(draft)];
      if (text === undefined) return marks;
      const version = `${codeKey(draft, exerciseOf(draft))}/${hashOf(text)}`;
      // The tests of a later release can fail what once passed.
      const demoted: Write[] =
        !passes && notebook.has(`passed/${version}`) ? [[`replaced/${version}`, text]] : [];
      return [...demoted, [`passed/${version}`, passes ? text : null], ...marks];
    }
    case 'mark':
      return ifNew(markKey(change.mark, change.draft), true);
    case 'accept':
      return [[assignmentKey(change.name), change.packed]];
    case 'adopt': {
      const { work } = change;
      const code = filesIn(work).flatMap(({ key, draft, file, code, isSent }): Write[] => {
        if (isSent) return ifNew(key, code);
        const claim = hasMark(work, 'done', draft) ? [[markKey('done', draft), true] as const] : [];
        return [...writesOf(notebook, { kind: 'edit', draft, file, text: code }), ...claim];
      });
      const rest = [...work].filter(([key]) => /\/lesson=|^assignment\//.test(key));
      return [...code, ...rest.flatMap(([key, { value }]) => ifNew(key, value))];
    }
    case 'remove': {
      const { page, copy } = change.draft;
      const own = filesIn(notebook).filter(
        ({ draft }) => draft.page === page && draft.copy === copy,
      );
      const names = [`${page}/${copy}`, ...own.map(({ key }) => key)];
      const keys = [...notebook.keys()].filter((key) =>
        names.some((name) => `${key}/`.includes(`${name}/`)),
      );
      const mayGo = copy || own.every(({ file }) => PLAYGROUND_FILE.test(file));
      return mayGo ? keys.map((key) => [key, null]) : [];
    }
  }
}

/** The versions past the bounds. Each file loses its oldest first, and never its last pass. */
function surplusIn(notebook: Notebook): string[] {
  const counts = new Map<string, number>();
  const versions = [...notebook]
    .filter(([key]) => /^(replaced|passed)\//.test(key))
    .reverse()
    .sort(([, a], [, b]) => b.savedAt - a.savedAt)
    .map(([key, { value }]) => {
      const file = key.slice(0, key.lastIndexOf('/'));
      const age = counts.get(file) ?? 0;
      counts.set(file, age + 1);
      const kind = key.startsWith('passed/') ? 'passed' : 'replaced';
      return { key, kind, age, size: key.length + String(value).length } as const;
    });

  let room = KEPT.characters;
  return versions
    .filter(({ kind, age }) => kind === 'replaced' || age > 0)
    .sort((a, b) => a.age - b.age)
    .filter(({ kind, age, size }) => age >= KEPT[kind] || (room -= size) < 0)
    .map(({ key }) => key);
}
