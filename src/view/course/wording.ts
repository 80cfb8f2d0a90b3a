import { ANSWER } from '../../model/course/exercise.ts';
import { PAGES, type Page } from '../../model/course/path.ts';
import type { Problem } from '../../model/marbles/reports.ts';

export const VERBS = { lesson: 'See', exercise: 'Write', workshop: 'Edit', contents: '' };

/** Browsers word these slips in their own ways, and none says what to do. */
const ADVICE: readonly (readonly [RegExp, string])[] = [
  [
    /is not defined|find variable/,
    'If it is part of RxJS, add it to the import. There is no page and no network here.',
  ],
  [/reading 'call'|_\w+\.\w+(\.call| is undefined)/, 'Check the spelling of what you import.'],
  [/where a stream was expected/, 'Something that should be a stream is not one.'],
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
  return `${place}${message.replace(/\.?$/, '.')} ${advice}`.trim();
}
