// The page as a whole: what happens to it, and the parts of index.html that belong to no feature.
import { filter, fromEvent, map, merge, Observable, startWith, Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { byId } from '../dom.ts';

const MENU_GAP = 6;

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

export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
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

/** Keeps a button of index.html pressed, or expanded, until the subscription ends. */
export function holdButton(id: string, state: 'aria-pressed' | 'aria-expanded'): Subscription {
  byId(id).setAttribute(state, 'true');
  return new Subscription(() => byId(id).setAttribute(state, 'false'));
}

export function bindPage(isLive$: Observable<boolean>): Subscription {
  const notes = byId('notes');
  return bindAll(
    isLive$.subscribe((isLive) => byId('stage').toggleAttribute('data-visiting', !isLive)),
    // The notes are a tab stop while they overflow, so that keys can scroll them.
    resizesOf(notes, ...notes.children).subscribe(() => {
      notes.tabIndex = notes.scrollHeight > notes.clientHeight ? 0 : -1;
    }),
    bindMenu(byId('more'), byId('menu')),
  );
}

/** Opens the "More" popover towards the middle of the window, and closes it on a choice. */
function bindMenu(button: HTMLElement, menu: HTMLElement): Subscription {
  return bindAll(
    fromEvent(menu, 'beforetoggle').subscribe(() => {
      const { top, bottom, right } = button.getBoundingClientRect();
      const opensUp = top > innerHeight / 2;
      menu.style.top = opensUp ? 'auto' : `${bottom + MENU_GAP}px`;
      menu.style.bottom = opensUp ? `${innerHeight - top + MENU_GAP}px` : 'auto';
      menu.style.left = `max(${MENU_GAP}px, ${right}px - 14rem)`;
    }),
    fromEvent(document, 'focusin')
      .pipe(filter(({ target }) => target !== button && !menu.contains(target as Node)))
      .subscribe(() => menu.matches(':popover-open') && menu.hidePopover()),
    // Captured, so that the focus is back on the button before the choice opens anything.
    fromEvent(menu, 'click', { capture: true })
      .pipe(filter(({ target }) => target instanceof HTMLButtonElement))
      .subscribe(() => {
        menu.hidePopover();
        button.focus();
      }),
  );
}
