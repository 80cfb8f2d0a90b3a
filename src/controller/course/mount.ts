import { merge, Subject, tap, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Route } from '../../model/course/route.ts';
import { lazy, mountOnRequest } from '../services/load.ts';
import type { Services } from '../services/services.ts';

const importCourse = lazy(() => import('./course.ts'));

/** Opens the course by its button, or at the page that a link names. */
export function mountCourse(services: Services): Subscription {
  const { commands, links, load } = services;
  const linked = new Subject<Route>();
  return bindAll(
    links.on(
      ['lesson', 'exercise', 'course', 'assignment', 'assignments', 'marking', 'playground'],
      (link) => load(importCourse).pipe(tap(({ routeOf }) => linked.next(routeOf(link)))),
      { stays: true },
    ),
    mountOnRequest(
      merge(commands.on('course'), linked),
      load(importCourse),
      ({ bindCourse }, request$) => bindCourse(request$, services),
    ),
  );
}
