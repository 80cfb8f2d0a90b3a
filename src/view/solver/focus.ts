import { byId } from '../dom.ts';

/** Takes something off the page. If it held the keyboard's focus, its heir gets that. */
export function withdraw(part: HTMLElement, heir: HTMLElement | undefined = byId('hint')): void {
  if (part.contains(document.activeElement)) heir.focus({ preventScroll: true });
  part.remove();
}
