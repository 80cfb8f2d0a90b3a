import type { Files } from '../marbles/program.ts';
import { ANSWER, type Exercise } from './exercise.ts';
import { editsOf, stubOf } from './seam.ts';
import type { Page } from './path.ts';

const CORE = /^src\/model\/([\w-]+\.ts)$/;

/** What a page with an editor works on. Files go by their names in the notebook. */
export interface Task {
  /** None in the workshop. */
  readonly exercise?: Exercise;
  readonly starters: Files;
  /** Each file's place in the project. */
  readonly paths: Files;
  /** How long the typing must rest before the tests run. */
  readonly pauseMs: number;
  /** The edits that make the project run on this code. */
  readonly editsOf: (code: Files) => Files;
}

/** `project` is the project's source. */
export function taskOf(page: Page, project: Files): Task {
  if (page.kind === 'exercise') {
    const { exercise } = page;
    const { name } = exercise;
    return {
      exercise,
      starters: { [name]: stubOf(exercise, project) },
      paths: { [name]: exercise.seam.isTest ? exercise.seam.file : ANSWER },
      // Longer than a held key takes to repeat. A run that the next key overtakes is dropped.
      pauseMs: 40,
      editsOf: (code) => editsOf(exercise, project, code[name] ?? ''),
    };
  }
  const paths = Object.keys(project).filter((path) => CORE.test(path));
  const core = paths.sort().map((path) => [path.replace(CORE, '$1'), path] as const);
  const starters = Object.fromEntries(core.map(([file, path]) => [file, project[path] ?? '']));
  return {
    starters,
    paths: Object.fromEntries(core),
    pauseMs: 400,
    editsOf: (code) =>
      Object.fromEntries(
        changedIn(code, starters).map((file) => [`src/model/${file}`, code[file]!]),
      ),
  };
}

/** The names of the files that differ from their starters. */
export function changedIn(code: Files, starters: Files): string[] {
  return Object.keys(starters).filter((file) => file in code && code[file] !== starters[file]);
}
