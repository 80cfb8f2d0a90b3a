import { merge, Subject, tap, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Opening } from '../../model/course/link.ts';
import { lazy, mountOnRequest } from '../services/load.ts';
import type { Services } from '../services/services.ts';

const importCourse = lazy(() => import('./course.ts'));

/** Opens the course by its buttons, or at the page that a link names. */
export function mountCourse(services: Services): Subscription {
  const { commands, links, load } = services;
  const linked = new Subject<Opening>();
  return bindAll(
    links.on(
      ['lesson', 'exercise', 'course'],
      (link) => load(importCourse).pipe(tap(({ openingOf }) => linked.next(openingOf(link)))),
      { stays: true },
    ),
    mountOnRequest(
      merge(commands.on('lessons', 'course'), linked),
      load(importCourse),
      ({ bindCourse }, request$) => bindCourse(request$, services),
    ),
  );
}
