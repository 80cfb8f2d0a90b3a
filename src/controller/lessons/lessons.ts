import { takeUntil } from 'rxjs';
import { LESSONS } from '../../model/lessons/catalogue.ts';
import type { Lesson } from '../../model/lessons/lesson.ts';
import { placeInLink } from '../../model/lessons/link.ts';
import { Study } from '../../model/lessons/study.ts';
import { ShelfView } from '../../view/lessons/shelf.ts';
import { bindLatest } from '../binding.ts';
import { bindStudy } from './binding.ts';

let open: ShelfView | null = null;
/** A student's changes last until they are reset, or the page is left. */
const studies = new Map<Lesson, Study>();

export function followLink(link: URLSearchParams): void {
  const { lesson, step } = placeInLink(link);
  // Everybody who follows a link sees the same marbles.
  studies.delete(lesson);
  openLessons(lesson, step);
}

/** Opens the lessons at this one. With no step, the whole diagram shows. */
export function openLessons(
  first: Lesson | undefined = LESSONS[0],
  step: number | null = null,
): void {
  open?.dialog.close();
  const shelf = (open = new ShelfView(LESSONS, first));

  let firstStep = step;
  shelf.lesson$
    .pipe(
      bindLatest((lesson) => {
        const study = studies.get(lesson) ?? new Study(lesson, firstStep);
        studies.set(lesson, study);
        firstStep = null;
        return bindStudy(study, shelf);
      }),
      takeUntil(shelf.dialog.closed$),
    )
    .subscribe();
}
