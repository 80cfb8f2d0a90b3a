// The assignments that a teacher writes. They have a notebook of their own, with a file for each
// part, so no link to the teacher's work can hold a solution, and no link can change the tests.
import type { Assignment } from '../assignment.ts';
import { ANSWER, ASSIGNMENT_TESTS } from '../exercise.ts';
import { codeKey, filesIn, type Draft, type Notebook } from '../notebook.ts';
import type { Verdict } from '../verdict.ts';

export const PARTS = ['title', 'task', 'starter', 'tests', 'solution'] as const;
export type Part = (typeof PARTS)[number];
export type Authored = Assignment & { readonly solution: string };

/** The parts that are code, and where each is when it runs. */
export const PATHS = { starter: ANSWER, tests: ASSIGNMENT_TESTS, solution: ANSWER };
export const DRAFT: Draft = { page: 'assignments', copy: null };

export function fileOf(name: string, part: string): string {
  return `${name}.${part}`;
}

/** The teacher's assignments, the one that was changed last first. */
export function authoredIn(notebook: Notebook): Authored[] {
  const savedAt = (key: string): number => notebook.get(key)!.savedAt;
  const files = filesIn(notebook).sort((a, b) => savedAt(b.key) - savedAt(a.key));
  return [...new Set(files.map(({ file }) => file.replace(/\..*/, '')))].map((name) => {
    const textOf = (part: Part): unknown => notebook.get(codeKey(DRAFT, fileOf(name, part)))?.value;
    const parts = PARTS.map((part) => [part, textOf(part) ?? '']);
    return { name, ...Object.fromEntries(parts) } as Authored;
  });
}

export function newName(random: () => number): string {
  return `set-${Array.from({ length: 16 }, () => Math.floor(random() * 16).toString(16)).join('')}`;
}

/** What the tests make of the teacher's two versions of the code. */
export type Check = Readonly<Record<'starter' | 'solution', Verdict>>;

/** Only a ready assignment is given out. */
export function readinessOf({
  starter,
  solution,
}: Check): 'checking' | 'solution-fails' | 'starter-passes' | 'ready' {
  if (starter.result === 'running' || solution.result === 'running') return 'checking';
  if (solution.result !== 'pass') return 'solution-fails';
  return starter.result === 'pass' ? 'starter-passes' : 'ready';
}
