// The page as a whole: what happens to it, and the parts of index.html that belong to no feature.
import {
  filter,
  fromEvent,
  map,
  merge,
  Observable,
  of,
  startWith,
  take,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Command } from '../../model/shared/command.ts';
import { byId, clicksOn } from '../dom.ts';
import { bindMenus } from './menu.ts';

/** Whether the page is open, or going. A page that has gone can come back from the browser's cache. */
export function pageStates(): Observable<'open' | 'left'> {
  return merge(fromEvent(window, 'pagehide'), fromEvent(window, 'pageshow')).pipe(
    map(({ type }) => (type === 'pagehide' ? 'left' : 'open')),
    startWith('open' as const),
  );
}

/** Each time that the player switches to another tab or app. */
export function pageHidings(): Observable<unknown> {
  return fromEvent(document, 'visibilitychange').pipe(
    filter(() => document.visibilityState === 'hidden'),
  );
}

/** The address's fragment, now and at each change. */
export function fragmentsOfAddress(): Observable<string> {
  return fromEvent(window, 'hashchange').pipe(
    startWith(null),
    map(() => location.hash.slice(1)),
  );
}

/** Emits when the size of any of these changes, and once at the start. */
export function resizesOf(...boxes: Element[]): Observable<void> {
  return new Observable((subscriber) => {
    const observer = new ResizeObserver(() => subscriber.next());
    for (const box of boxes) observer.observe(box);
    return () => observer.disconnect();
  });
}

/** Emits what has changed in a node: its children, unless the options say otherwise. */
export function mutationsOf(
  node: Node,
  options: MutationObserverInit = { childList: true },
): Observable<MutationRecord[]> {
  return new Observable((subscriber) => {
    const observer = new MutationObserver((changes) => subscriber.next(changes));
    observer.observe(node, options);
    return () => observer.disconnect();
  });
}

/** For what arrives from outside, such as a link or a file, and would be hidden by a dialog. */
export function closeDialogs(): void {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
}

/** Whether a dialog covers the page, each time that one opens or closes. */
export function dialogCovers(): Observable<boolean> {
  return fromEvent(document, 'dialogs').pipe(
    map(() => document.querySelector('dialog[open]') !== null),
  );
}

/** The platform's own events come a task later, which is after whatever follows the dialog. */
export function reportDialogs(): void {
  document.dispatchEvent(new Event('dialogs'));
}

/** The buttons that send a command. One can be both in a bar and in a menu. */
export function buttonsOf(command: Command): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(`[data-command=${command}]`)];
}

export function bindPage(isLive$: Observable<boolean>): Subscription {
  const notes = byId('notes');
  return bindAll(
    isLive$.subscribe((isLive) => byId('stage').toggleAttribute('data-other-scene', !isLive)),
    // The notes are a tab stop while they overflow, so that keys can scroll them.
    resizesOf(notes, ...notes.children).subscribe(() => {
      notes.tabIndex = notes.scrollHeight > notes.clientHeight ? 0 : -1;
    }),
    clicksOn(byId('pick-file')).subscribe(() => byId('open-file').click()),
    bindMenus(),
  );
}

/** Emits just before the next frame is painted. */
export function beforePaint(): Observable<unknown> {
  return new Observable((subscriber) => {
    const frame = requestAnimationFrame(() => subscriber.next(null));
    return () => cancelAnimationFrame(frame);
  });
}

/** Emits once the next frame has been painted. A hidden page paints none, and does not wait. */
export function afterPaint(): Observable<unknown> {
  if (document.hidden) return of(null);
  return new Observable((subscriber) => {
    const emit = (): void => subscriber.next(null);
    // The page may be hidden before its next frame.
    const timers = [setTimeout(emit, 50)];
    const frame = requestAnimationFrame(() => timers.push(setTimeout(emit)));
    return () => {
      cancelAnimationFrame(frame);
      timers.forEach(clearTimeout);
    };
  }).pipe(take(1));
}

/** Whether the board is drawn turned. upright.ts says where its cells then are. */
export function isUpright(): boolean {
  return byId('frame').hasAttribute('data-upright');
}
