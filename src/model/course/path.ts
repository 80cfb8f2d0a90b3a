import type { Exercise } from './exercise.ts';
import { face, glitch, loss, status, tree, win } from './exercises/combining.ts';
import { bindAgain, boardTriad, cellTriad, twoViews } from './exercises/controllers.ts';
import { EXTRAS } from './exercises/extras.ts';
import { oneCell } from './exercises/one-cell.ts';
import { filter, map, minesLeft, total } from './exercises/values.ts';
import { letGo, restart, seconds, timer, touch } from './exercises/time.ts';
import {
  catchErrors,
  concat,
  debounce,
  exhaust,
  retry,
  share,
  subject,
} from './exercises/slow-work.ts';
import { marbleTest } from './exercises/testing.ts';
import { bindFace, cleanUp, events, oneListener } from './exercises/views.ts';
import { wholeGame } from './exercises/whole-game.ts';
import { LESSONS } from './lessons/catalogue.ts';
import type { Lesson } from './lessons/lesson.ts';

/** A page's `id` is its link, less the `#`. */
export type Page = { readonly id: string; readonly title: string } & (
  | { readonly kind: 'contents' | 'workshop' | 'teaching' }
  | { readonly kind: 'playground'; readonly name: string; readonly file: string }
  | { readonly kind: 'lesson'; readonly lesson: Lesson }
  | { readonly kind: 'exercise'; readonly exercise: Exercise }
);

interface Part {
  readonly title: string;
  readonly pages: readonly Page[];
}

export const CONTENTS: Page = { kind: 'contents', id: 'course', title: 'Contents' };
/** A teacher's pages, which are not on the path. */
export const TEACHING: readonly Page[] = [
  { kind: 'teaching', id: 'assignments', title: 'Set an assignment' },
  { kind: 'teaching', id: 'marking', title: 'Mark hand-ins' },
];
const WORKSHOP: Page = { kind: 'workshop', id: 'exercise=workshop', title: 'The workshop' };

function write(exercise: Exercise): Page {
  return { kind: 'exercise', id: `exercise=${exercise.name}`, title: exercise.title, exercise };
}

function see(name: string): Page {
  const lesson = LESSONS.find((lesson) => lesson.name === name)!;
  return { kind: 'lesson', id: `lesson=${name}`, title: lesson.title, lesson };
}

/** In teaching order. An exercise needs only what comes before it. */
export const PARTS: readonly Part[] = [
  { title: 'The whole idea', pages: [write(oneCell)] },
  {
    title: 'One stream',
    pages: [write(map), write(filter), write(total), write(minesLeft), write(marbleTest)],
  },
  {
    title: 'Streams together',
    pages: [
      [write(subject), see('cell'), write(face)],
      [see('flood'), see('win'), write(win)],
      [see('lose'), write(loss)],
      [see('glitch'), write(glitch), write(status)],
    ].flat(),
  },
  {
    title: 'Time, and letting go',
    pages: [
      [see('timer'), write(timer), write(seconds)],
      [see('restart'), write(restart), write(letGo), write(share)],
    ].flat(),
  },
  { title: 'Views', pages: [bindFace, events, oneListener, cleanUp].map(write) },
  {
    title: 'Controllers',
    pages: [cellTriad, boardTriad, bindAgain, twoViews].map(write),
  },
  { title: 'Slow work', pages: [catchErrors, retry, debounce, exhaust, concat].map(write) },
  {
    title: 'Fingers, and large boards',
    pages: [
      [see('drag'), see('chord'), see('touch'), write(touch)],
      [see('tree'), write(tree), WORKSHOP],
    ].flat(),
  },
  { title: 'Your own game', pages: [write(wholeGame)] },
  { title: 'Extras (optional)', pages: EXTRAS.map(write) },
];

export const PAGES: readonly Page[] = [CONTENTS, ...PARTS.flatMap(({ pages }) => pages)];

/** The pages that can be done. */
export const TASKS = PAGES.filter(({ kind }) => kind === 'lesson' || kind === 'exercise');
