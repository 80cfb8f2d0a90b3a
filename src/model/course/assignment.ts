// A teacher's own exercise. It is a page like any other, which a link brings and a notebook keeps.
import * as v from 'valibot';
import { ANSWER, ASSIGNMENT_TESTS } from './exercise.ts';
import { assignmentKey, filesIn, type Notebook } from './notebook.ts';
import { pack, unpack } from './packing.ts';
import { PAGES, type Page } from './path.ts';
import { playgroundsAmong } from './playground/page.ts';

/** It stays when the teacher changes the assignment, so that the students' work stays with it. */
export const ASSIGNMENT_NAME = /^set-[\da-f]{16}$/;

const assignment = v.object({
  name: v.pipe(v.string(), v.regex(ASSIGNMENT_NAME)),
  title: v.string(),
  task: v.string(),
  starter: v.string(),
  tests: v.string(),
});

/** All that a student gets. The solution is not a part of it. */
export type Assignment = v.InferOutput<typeof assignment>;
export type ExercisePage = Extract<Page, { kind: 'exercise' }>;

export function assignmentIn(packed: string): Assignment {
  return unpack(packed, assignment);
}

export function pageOf({ name, title, task, starter, tests }: Assignment): ExercisePage {
  const exercise = {
    name,
    title: title.trim().slice(0, 80) || 'Untitled',
    text: task.split(/\n\s*\n/),
    terms: {},
    starter,
    hints: [],
    seam: { file: ANSWER, name, args: '' },
    tests: { file: ASSIGNMENT_TESTS, names: /^/ },
    assignment: { tests, packed: pack({ name, title, task, starter, tests }) },
  };
  return { kind: 'exercise', id: `exercise=${name}`, title: exercise.title, exercise };
}

/** The assignments that a notebook keeps. One that cannot be read is left out. */
export function assignmentsIn(notebook: Notebook): ExercisePage[] {
  return [...notebook].flatMap(([key, { value }]) => {
    if (!key.startsWith(assignmentKey(''))) return [];
    try {
      const kept = assignmentIn(String(value));
      return key === assignmentKey(kept.name) ? pageOf(kept) : [];
    } catch {
      return [];
    }
  });
}

/** The path, and then the notebook's assignments and playgrounds. */
export function pagesIn(notebook: Notebook): Page[] {
  return [...PAGES, ...assignmentsIn(notebook), ...playgroundsAmong(filesIn(notebook))];
}
