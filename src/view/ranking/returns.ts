import { filter, fromEvent, merge, Observable, skip } from 'rxjs';
import { dialogCovers } from '../shared/page.ts';

const ERASURES = 'marblesweeper/erasures';

/** Each time that the browser finds a network again. */
export function reconnections(): Observable<unknown> {
  return fromEvent(window, 'online');
}

/** Each time that the player comes back from a dialog, a replay or another tab. */
export function returnsToBoard(isLive$: Observable<boolean>): Observable<unknown> {
  return merge(
    dialogCovers().pipe(filter((isCovered) => !isCovered)),
    isLive$.pipe(skip(1), filter(Boolean)),
    fromEvent(document, 'visibilitychange').pipe(filter(() => !document.hidden)),
  );
}

/** Each time that another tab changes this part of `localStorage`, or clears it all. */
export function changesInOtherTabs(prefix: string): Observable<unknown> {
  return fromEvent<StorageEvent>(window, 'storage').pipe(
    filter(({ key }) => key?.startsWith(prefix) ?? true),
  );
}

/** Each time that any tab, this one included, has erased a name. */
export function erasures(): Observable<void> {
  return new Observable((subscriber) => {
    const channel = new BroadcastChannel(ERASURES);
    channel.onmessage = () => subscriber.next();
    return () => channel.close();
  });
}

export function announceErasure(): void {
  const channel = new BroadcastChannel(ERASURES);
  channel.postMessage('erased');
  channel.close();
}
