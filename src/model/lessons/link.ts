import { LESSONS } from './catalogue.ts';
import type { Lesson } from './lesson.ts';
import { resultOf } from './result.ts';
import { allLinesOf } from './run.ts';

export interface LessonPlace {
  readonly lesson: Lesson;
  /** With no step, the whole diagram shows. */
  readonly step: number | null;
}

export function linkTo({ name }: Lesson, step: number | null): string {
  return `#lesson=${name}${step === null ? '' : `&step=${step}`}`;
}

/** The lesson and the step that a link names. The error for a bad link says what would do. */
export function placeInLink(link: { get(key: string): string | null }): LessonPlace {
  const name = link.get('lesson') ?? '';
  const lesson = LESSONS.find((lesson) => lesson.name === name.trim().toLowerCase());
  if (!lesson) {
    const names = LESSONS.map((lesson) => lesson.name).join(', ');
    throw new RangeError(`There is no lesson "${name.slice(0, 40)}". Choose from: ${names}.`);
  }
  const step = link.get('step');
  if (step === null) return { lesson, step };
  const last = resultOf(lesson, allLinesOf(lesson)).steps.length;
  if (/^\d+$/.test(step) && Number(step) <= last) return { lesson, step: Number(step) };
  throw new RangeError(
    `A step of the lesson "${lesson.name}" must be a whole number from 0 to ${last}.`,
  );
}
