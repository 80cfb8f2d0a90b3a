import {
  filter,
  fromEvent,
  map,
  merge,
  startWith,
  tap,
  withLatestFrom,
  type Observable,
} from 'rxjs';
import { byId } from '../dom.ts';

/** Files that are picked with "Open file", or dropped or pasted anywhere on the page. */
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
  return merge(picked$, dropped$, filesPasted());
}

/** Text counts as a file with no name, whose byte order mark says that it is UTF-8. */
function filesPasted(): Observable<File[]> {
  const press$ = merge(
    ...['mousedown', 'keydown'].map((type) => fromEvent<MouseEvent>(window, type)),
  );
  return fromEvent<ClipboardEvent>(window, 'paste').pipe(
    withLatestFrom(press$.pipe(startWith(null))),
    // On Linux the middle button, which chords, also pastes.
    filter(([, press]) => press?.button !== 1),
    // An editor may be in a shadow root, where only the event's path shows it.
    filter(([paste]) => !(paste.composedPath()[0] as Partial<Element>).matches?.(':read-write')),
    filter(() => !document.querySelector('dialog[open], textarea:focus')),
    map(([{ clipboardData }]) => {
      const text = clipboardData?.getData('text').trim();
      return text && !clipboardData?.files.length
        ? [new File(['\uFEFF', text], '')]
        : [...(clipboardData?.files ?? [])];
    }),
  );
}
