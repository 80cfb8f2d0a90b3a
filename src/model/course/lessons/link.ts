import { placeOf, type Link } from '../../marbles/link.ts';
import { stepsOf } from '../../marbles/result.ts';
import type { Place } from '../../marbles/workbench.ts';
import { LESSONS } from './catalogue.ts';
import type { Lesson } from './lesson.ts';
import { runLesson } from './run.ts';

export interface LessonPlace extends Place {
  readonly lesson: Lesson;
}

/** The lesson, step and edits that a link names. The error for a bad link says what would do. */
export function placeInLink(link: Link): LessonPlace {
  const name = link.get('lesson') ?? '';
  const lesson = LESSONS.find((lesson) => lesson.name === name.trim().toLowerCase());
  if (!lesson) {
    const names = LESSONS.map((lesson) => lesson.name).join(', ');
    throw new RangeError(`There is no lesson "${name.slice(0, 40)}". Choose from: ${names}.`);
  }
  const { step, edits } = placeOf(link);
  const unknown = Object.keys(edits).find((line) => !Object.hasOwn(lesson.letters, line));
  if (unknown !== undefined) {
    throw new RangeError(`The lesson "${lesson.name}" has no line "${unknown.slice(0, 40)}".`);
  }
  const last = stepsOf(runLesson(lesson, edits).result).length;
  if (step === null || step <= last) return { lesson, step, edits };
  throw new RangeError(
    `A step of the lesson "${lesson.name}" must be a whole number from 0 to ${last}.`,
  );
}
