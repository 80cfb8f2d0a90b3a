import { codeOf, hasMark, isDone, type Draft, type Notebook } from '../../model/course/notebook.ts';

/** How far a page has come, or nothing. */
export function progressInWords(notebook: Notebook, draft: Draft): string {
  const isShown = hasMark(notebook, 'shown', draft);
  if (isDone(notebook, draft)) return isShown ? 'Done, answer shown' : 'Done';
  if (isShown) return 'Answer shown';
  return Object.keys(codeOf(notebook, draft)).length > 0 ? 'Begun' : '';
}
