import { timer } from 'rxjs';

/** The service worker fetches the whole site, which must not compete with the first load. */
const AFTER_FIRST_LOAD_MS = 1000;

/** After one visit, the site plays with no network. */
export function plugIn(): void {
  // There is no worker in development, and no `serviceWorker` on plain HTTP.
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  timer(AFTER_FIRST_LOAD_MS).subscribe(() => {
    // Where it is refused, as in some private windows, the game still plays online.
    navigator.serviceWorker.register('sw.js').catch(() => undefined);
  });
}
