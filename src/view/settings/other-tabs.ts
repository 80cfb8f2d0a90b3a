import { fromEvent, map, type Observable } from 'rxjs';

/** Each key of localStorage that another tab changes. Null when it clears them all. */
export function keysChangedElsewhere(): Observable<string | null> {
  return fromEvent<StorageEvent>(window, 'storage').pipe(map(({ key }) => key));
}
