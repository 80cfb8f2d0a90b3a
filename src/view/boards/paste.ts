import { filter, fromEvent, map, type Observable } from 'rxjs';

/** Text that is pasted on the page itself, if it looks like a game ID or a link to a board. */
export function gameIdsPasted(): Observable<string> {
  return fromEvent<ClipboardEvent>(window, 'paste').pipe(
    filter(() => !document.querySelector('dialog[open], textarea:focus, input:read-write:focus')),
    map(({ clipboardData }) => clipboardData?.getData('text') ?? ''),
    filter((text) => /^\s*(\d+[\dxna]*[:#]|http\S+#(id=|board=|\d))/i.test(text)),
  );
}
