import { filter, fromEvent } from 'rxjs';
import { byId } from '../dom.ts';

const GAP = 6;

/** Opens the "More" popover towards the middle of the window, and closes it on a choice. */
export function anchorMenu(): void {
  const button = byId('more');
  const menu = byId('menu');

  fromEvent(menu, 'beforetoggle').subscribe(() => {
    const { top, bottom, right } = button.getBoundingClientRect();
    const opensUp = top > innerHeight / 2;
    menu.style.top = opensUp ? 'auto' : `${bottom + GAP}px`;
    menu.style.bottom = opensUp ? `${innerHeight - top + GAP}px` : 'auto';
    menu.style.left = `max(${GAP}px, ${right}px - 14rem)`;
  });

  // Captured, so that the focus is back on the button before the choice opens anything.
  fromEvent(menu, 'click', { capture: true })
    .pipe(filter(({ target }) => target instanceof HTMLButtonElement))
    .subscribe(() => {
      menu.hidePopover();
      button.focus();
    });
}
