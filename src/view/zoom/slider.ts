import { fromEvent, map, type Observable, type Subscription } from 'rxjs';
import type { BoardView } from '../board.ts';
import { byId } from '../dom.ts';

/** Each zoom that the player chooses with the slider. */
export function zoomsChosen(): Observable<number> {
  const slider = byId<HTMLInputElement>('zoom');
  return fromEvent(slider, 'input').pipe(map(() => slider.valueAsNumber));
}

export function bindZoom({ frame, viewport }: BoardView, zoom$: Observable<number>): Subscription {
  const slider = byId<HTMLInputElement>('zoom');
  return zoom$.subscribe((zoom) => {
    slider.valueAsNumber = zoom;
    slider.setAttribute('aria-valuetext', `${Math.round(zoom * 100)} %`);
    // What is in the middle of the board's window stays there.
    const across = (viewport.scrollLeft + viewport.clientWidth / 2) / viewport.scrollWidth;
    const down = (viewport.scrollTop + viewport.clientHeight / 2) / viewport.scrollHeight;
    frame.style.setProperty('--zoom', String(zoom));
    viewport.scrollTo(
      across * viewport.scrollWidth - viewport.clientWidth / 2,
      down * viewport.scrollHeight - viewport.clientHeight / 2,
    );
  });
}
