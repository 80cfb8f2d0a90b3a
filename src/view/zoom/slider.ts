import { fromEvent, map } from 'rxjs';
import type { BoardView } from '../board.ts';
import { byId } from '../dom.ts';

export class ZoomSlider {
  readonly #slider = byId<HTMLInputElement>('zoom');
  readonly #board: BoardView;

  readonly zoom$ = fromEvent(this.#slider, 'input').pipe(map(() => this.#slider.valueAsNumber));

  constructor(board: BoardView) {
    this.#board = board;
  }

  show(zoom: number): void {
    this.#slider.valueAsNumber = zoom;
    this.#slider.setAttribute('aria-valuetext', `${Math.round(zoom * 100)} %`);
    // What is in the middle of the board's window stays there.
    const { frame, viewport } = this.#board;
    const across = (viewport.scrollLeft + viewport.clientWidth / 2) / viewport.scrollWidth;
    const down = (viewport.scrollTop + viewport.clientHeight / 2) / viewport.scrollHeight;
    frame.style.setProperty('--zoom', String(zoom));
    viewport.scrollTo(
      across * viewport.scrollWidth - viewport.clientWidth / 2,
      down * viewport.scrollHeight - viewport.clientHeight / 2,
    );
  }
}
