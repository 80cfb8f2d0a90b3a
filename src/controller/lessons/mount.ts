import { map, merge, Subject, tap, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { LessonPlace } from '../../model/lessons/link.ts';
import { lazy, mountOnRequest } from '../services/load.ts';
import type { Services } from '../services/services.ts';

const importLessons = lazy(() => import('./lessons.ts'));

/** Opens "Lessons" by its button, or at the place that a link names. */
export function mountLessons({ commands, links, load }: Services): Subscription {
  const linked = new Subject<LessonPlace>();
  return bindAll(
    links.on(['lesson'], (link) =>
      load(importLessons).pipe(tap(({ placeInLink }) => linked.next(placeInLink(link)))),
    ),
    mountOnRequest(
      merge(commands.on('lessons').pipe(map(() => null)), linked),
      load(importLessons),
      ({ bindLessons }, place$) => bindLessons(place$),
    ),
  );
}
