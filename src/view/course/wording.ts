import { ANSWER } from '../../model/course/exercise.ts';
import { codeOf, hasMark, isDone, type Draft, type Notebook } from '../../model/course/notebook.ts';
import { PAGES, type Page } from '../../model/course/path.ts';
import type { Problem } from '../../model/marbles/reports.ts';

export const VERBS = { lesson: 'See', exercise: 'Write', workshop: 'Edit', contents: '' };

/** Browsers word these slips in their own ways, and none says what to do. */
const ADVICE: readonly (readonly [RegExp, string])[] = [
  [
    /\b(document|window|localStorage|fetch)( is not defined|$)/,
    'There is no page and no network here.',
  ],
  [/is not defined|find variable/, 'If it is part of RxJS, add it to the import.'],
  [
    /(\$|\))\.(?!pipe|subscribe)\w+ is not a function/,
    'If that is a stream, its operators go in pipe, as in source$.pipe(map(…)).',
  ],
  [/reading 'call'|_\w+\.\w+(\.call| is undefined)/, 'Check the spelling of what you import.'],
  [
    /where a stream was expected/,
    'Each item given to combineLatest or merge must be a stream, and so must whatever the function in a switchMap returns.',
  ],
  [/must return .* but returns undefined/, 'Is a return missing?'],
  [
    /must return a stream.* but returns a function/,
    'An operator is called, and goes in the pipe of a stream, as in source$.pipe(distinctUntilChanged()).',
  ],
  [
    /must return a stream.* but returns a Subscription/,
    'Leave out subscribe: whoever uses the stream will do that.',
  ],
  [/call stack|too much recursion/, 'A function calls itself without end.'],
];

export function labelOf(page: Page): string {
  const { kind, title } = page;
  return kind === 'contents' ? title : `${PAGES.indexOf(page)}. ${VERBS[kind]}: ${title}`;
}

/** An exercise names only the student's own lines, since the project's files are not in sight. */
export function slipInWords({ message, file, line }: Problem, showsFiles: boolean): string {
  const advice = ADVICE.find(([pattern]) => pattern.test(message))?.[1] ?? '';
  const inFile = showsFiles && file && line ? `${file.split('/').at(-1)}, line ${line}: ` : '';
  const place = file === ANSWER && line ? `Line ${line}: ` : inFile;
  // RxJS goes on to list all that it takes for a stream, most of which the course never uses.
  const said = message.replace(/ You can provide an Observable.*/, '').replace(/\.?$/, '.');
  return `${place}${said} ${advice}`.trim();
}

/** How far a page has come, or nothing. */
export function progressInWords(notebook: Notebook, draft: Draft): string {
  const isShown = hasMark(notebook, 'shown', draft);
  if (isDone(notebook, draft)) return isShown ? 'Done, answer shown' : 'Done';
  if (isShown) return 'Answer shown';
  return Object.keys(codeOf(notebook, draft)).length > 0 ? 'Begun' : '';
}
