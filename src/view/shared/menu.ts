import { filter, fromEvent, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';

const GAP = 6;

/** Each button with a `popovertarget` opens a menu: the doors, and "More". */
export function bindMenus(): Subscription {
  const buttons = document.querySelectorAll<HTMLElement>('[popovertarget]');
  return bindAll(...[...buttons].map((button) => bindMenu(button)));
}

/** Opens the menu after this button towards the middle of the window, and closes it on a choice. */
function bindMenu(button: HTMLElement): Subscription {
  const menu = button.nextElementSibling as HTMLElement;
  return bindAll(
    fromEvent(menu, 'beforetoggle').subscribe(() => {
      const { top, bottom, left } = button.getBoundingClientRect();
      const opensUp = top > innerHeight / 2;
      const from = (opensUp ? innerHeight - top : bottom) + GAP;
      menu.style.inset = opensUp ? `auto auto ${from}px` : `${from}px auto auto`;
      menu.style.left = `clamp(${GAP}px, ${left}px, 100vw - 17rem - ${GAP}px)`;
      menu.style.maxHeight = `${innerHeight - from - GAP}px`;
    }),
    fromEvent(document, 'focusin')
      .pipe(filter(({ target }) => target !== button && !menu.contains(target as Node)))
      .subscribe(() => menu.matches(':popover-open') && menu.hidePopover()),
    // Captured, so that the focus is back on the button before the choice opens anything.
    fromEvent(menu, 'click', { capture: true })
      .pipe(filter(({ target }) => (target as Element).closest('button, a') !== null))
      .subscribe(() => {
        menu.hidePopover();
        button.focus();
      }),
  );
}
