import { escaped, type Link } from '../marbles/link.ts';
import type { Place } from '../marbles/workbench.ts';
import { placeInLink } from './lessons/link.ts';
import { CONTENTS, PAGES, TASKS, type Page } from './path.ts';

/** What a student has written and done. */
export interface Work {
  /** By an exercise's name or, in the workshop, by a file's. */
  readonly code: Readonly<Record<string, string>>;
  /** The ids of pages. Null if the link holds no progress. */
  readonly done: readonly string[] | null;
}

/** What a link opens. */
export interface Opening {
  readonly page: Page;
  /** A lesson's step and edits. */
  readonly place?: Place;
  readonly work?: Work;
}

const CODE = 'code.';
const MAX_CHARACTERS = 200_000;

/** `size` comes before the code, so that a link which is cut short can be told. */
export function workInText({ code, done }: Work): string {
  const files = Object.entries(code).map(([key, text]) => `&${CODE}${key}=${escaped(text)}`);
  const progress = done ? `&done=${done.map((id) => id.replace('=', '.')).join()}` : '';
  // A full stop at the very end would be taken for punctuation.
  const size = files.length > 0 ? `&size=${sizeOf(code)}` : '';
  return `${progress}${size}${files.join('').replace(/\.$/, '%2e')}`;
}

/** The error for a bad link says what would do. */
export function openingOf(link: Link): Opening {
  const work = workIn(link);
  if (link.get('lesson') !== null) {
    const { lesson, ...place } = placeInLink(link);
    return { page: PAGES.find(({ id }) => id === `lesson=${lesson.name}`)!, place, work };
  }
  const name = link.get('exercise')?.trim().toLowerCase();
  const page = name ? PAGES.find(({ id }) => id === `exercise=${name}`) : CONTENTS;
  if (page) return { page, work };
  const names = PAGES.flatMap(({ id }) => /^exercise=(.*)/.exec(id)?.[1] ?? []).join(', ');
  throw new RangeError(`There is no exercise "${name?.slice(0, 40)}". Choose from: ${names}.`);
}

function workIn(link: Link): Work | undefined {
  const entries = [...link].filter(([key]) => key.startsWith(CODE));
  const code = Object.fromEntries(entries.map(([key, text]) => [key.slice(CODE.length), text]));
  const [size, done] = [link.get('size'), link.get('done')];
  const isKey = (key: string): boolean =>
    /^[\w-]{1,40}\.ts$/.test(key) || TASKS.some(({ id }) => id === `exercise=${key}`);
  const stray = Object.keys(code).find((key) => !isKey(key));
  if (size !== null && Number(size) !== sizeOf(code))
    throw new RangeError('Its code is cut off. Copy the whole of the link again.');
  if (stray !== undefined) throw new RangeError(`There is no exercise "${stray.slice(0, 40)}".`);
  if (sizeOf(code) > MAX_CHARACTERS)
    throw new RangeError(`A link may hold at most ${MAX_CHARACTERS} characters of code.`);
  if (entries.length === 0 && done === null) return undefined;
  const ids = done?.split(',').map((id) => id.replace('.', '='));
  return {
    // The editor knows one line ending.
    code: Object.fromEntries(
      Object.entries(code).map(([key, text]) => [key, text.replace(/\r\n?/g, '\n')]),
    ),
    done: ids ? TASKS.map(({ id }) => id).filter((id) => ids.includes(id)) : null,
  };
}

function sizeOf(code: Work['code']): number {
  return Object.values(code).join('').length;
}
