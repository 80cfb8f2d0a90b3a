import { fromEvent, map, merge, tap, type Observable } from 'rxjs';

export function movesOn(element: HTMLElement): Observable<'reveal' | 'flag'> {
  return merge(
    fromEvent(element, 'click').pipe(map(() => 'reveal' as const)),
    fromEvent(element, 'contextmenu').pipe(
      tap((event) => event.preventDefault()),
      map(() => 'flag' as const),
    ),
  );
}
