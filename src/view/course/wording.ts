import { codeOf, hasMark, isDone, type Draft, type Notebook } from '../../model/course/notebook.ts';
import { PAGES, type Page } from '../../model/course/path.ts';
import type { Problem } from '../../model/marbles/reports.ts';

export const VERBS = {
  lesson: 'See',
  exercise: 'Write',
  workshop: 'Edit',
  contents: '',
  teaching: '',
  playground: '',
};

export function labelOf(page: Page): string {
  const { kind, title } = page;
  if (kind === 'exercise' && page.exercise.assignment) return `Assignment: ${title}`;
  return !VERBS[kind] ? title : `${PAGES.indexOf(page)}. ${VERBS[kind]}: ${title}`;
}

/** An exercise names only the student's own lines, since the project's files are not in sight. */
export function slipInWords({ message, file, line }: Problem, showsFiles: boolean): string {
  const inFile = showsFiles && file && line ? `${file.split('/').at(-1)}, line ${line}: ` : '';
  const place = /\/answer\.(test\.)?ts$/.test(file ?? '') && line ? `Line ${line}: ` : inFile;
  return `${place}${message.replace(/(?<![.?'"]|: \S+)$/, '.')}`;
}

/** How far a page has come, or nothing. */
export function progressInWords(notebook: Notebook, draft: Draft): string {
  const isShown = hasMark(notebook, 'shown', draft);
  if (isDone(notebook, draft)) return isShown ? 'Done, answer shown' : 'Done';
  if (isShown) return 'Answer shown';
  return Object.keys(codeOf(notebook, draft)).length > 0 ? 'Begun' : '';
}
