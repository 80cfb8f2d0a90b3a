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
    this.#board.frame.style.setProperty('--zoom', String(zoom));
  }
}
