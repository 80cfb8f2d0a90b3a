import { map, merge, Subject, tap, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { lazy, mountOnRequest } from '../services/load.ts';
import type { Services } from '../services/services.ts';
import type { Opening } from './tests.ts';

const importTests = lazy(() => import('./tests.ts'));

/** Opens "Marble tests" by its button, or at the test that a link names. */
export function mountTests({ commands, links, load }: Services): Subscription {
  const linked = new Subject<Opening>();
  return bindAll(
    links.on(
      ['tests'],
      (link) => load(importTests).pipe(tap(({ openingOf }) => linked.next(openingOf(link)))),
      { stays: true },
    ),
    mountOnRequest(
      merge(commands.on('tests').pipe(map(() => null)), linked),
      load(importTests),
      ({ bindTests }, opening$) => bindTests(opening$),
    ),
  );
}
