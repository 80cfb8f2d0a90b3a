import { filter, fromEvent, map, tap, type Observable } from 'rxjs';

/** What the keys of this table mean, when pressed on an element, or in it but not in its fields. */
export function shortcutsOn<T>(
  within: HTMLElement,
  table: Readonly<Record<string, T>>,
): Observable<T> {
  return fromEvent<KeyboardEvent>(within, 'keydown').pipe(
    filter((event) => !(event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented)),
    filter(({ target }) => target === within || !(target instanceof HTMLInputElement)),
    filter(({ key }) => key in table),
    tap((event) => event.preventDefault()),
    map(({ key }) => table[key] as T),
  );
}

/** Each Escape that has no dialog, menu or panel to close. */
export function spareEscapes(): Observable<unknown> {
  // Captured, so that whatever this key closes is still there to be seen.
  return fromEvent<KeyboardEvent>(document, 'keydown', { capture: true }).pipe(
    filter(({ key }) => key === 'Escape'),
    filter(() => !document.querySelector('dialog[open], :popover-open, .panel:focus-within')),
  );
}
