// `npm run dev` loads the page again at every save. A build has none of this.
import { finalize, type Observable, type Subscription } from 'rxjs';
import { attempt } from '../services/storage/local-store.ts';

const KEY = 'marblesweeper/streams';

/** The tab that Streams showed when the page was left, or undefined if it was closed. */
export function tabLeftOpen(): string | undefined {
  const read = (): { tab?: string } => JSON.parse(sessionStorage.getItem(KEY) ?? '{}') as object;
  return (import.meta.hot && attempt(() => read().tab)) ?? undefined;
}

/** A reload unsubscribes from nothing, so only closing the panel forgets its tab. */
export function rememberTab(tab$: Observable<string>): Subscription | undefined {
  if (!import.meta.hot) return undefined;
  return tab$
    .pipe(finalize(() => attempt(() => sessionStorage.removeItem(KEY))))
    .subscribe((tab) =>
      attempt(() => sessionStorage.setItem(KEY, JSON.stringify({ version: 1, tab }))),
    );
}
