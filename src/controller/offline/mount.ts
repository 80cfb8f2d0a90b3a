import { filter, noop, switchMap, timer, type Subscription } from 'rxjs';
import { reportErrors } from '../../model/shared/operators.ts';

/** The service worker fetches the whole site, which must not compete with the first load. */
const AFTER_FIRST_LOAD_MS = 1000;

/** After one visit, the site plays with no network. */
export function mountOffline(): Subscription {
  return timer(AFTER_FIRST_LOAD_MS)
    .pipe(
      // There is no worker in development, and no `serviceWorker` on plain HTTP.
      filter(() => import.meta.env.PROD && 'serviceWorker' in navigator),
      // A worker that served this page may have yielded the address to another app since.
      filter(() => !navigator.serviceWorker.controller),
      switchMap(() => navigator.serviceWorker.register('sw.js')),
      // Where it is refused, as in some private windows, the game still plays online.
      reportErrors(noop),
    )
    .subscribe();
}
