import { filter, fromEvent, map, merge, tap, type Observable } from 'rxjs';
import { byId } from '../dom.ts';

/** Files that are picked with "Open file", or dropped anywhere on the page. */
export function filesOffered(): Observable<File[]> {
  const input = byId<HTMLInputElement>('open-file');
  const picked$ = fromEvent(input, 'change').pipe(
    map(() => [...(input.files ?? [])]),
    // Or picking the same file again would be no change.
    tap(() => (input.value = '')),
  );
  const dropped$ = merge(
    ...['dragover', 'dragleave', 'drop'].map((type) => fromEvent<DragEvent>(window, type)),
  ).pipe(
    filter(({ dataTransfer }) => dataTransfer?.types.includes('Files') === true),
    // Left to itself, the browser would leave the game to show the file.
    tap((event) => event.preventDefault()),
    tap(({ type }) => byId('frame').toggleAttribute('data-dropping', type === 'dragover')),
    filter(({ type }) => type === 'drop'),
    map(({ dataTransfer }) => [...(dataTransfer?.files ?? [])]),
  );
  return merge(picked$, dropped$);
}
