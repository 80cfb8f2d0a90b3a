import type { Subscription } from 'rxjs';
import type { SceneCell } from '../model/scene.ts';
import { CellView } from '../view/cell.ts';

/**
 * The inner triad: it joins a cell's model to a view that nobody else can reach.
 * The view outlives the model, so a new game keeps its elements, the focus and the scroll.
 */
export class CellController {
  readonly #view = new CellView();
  /** To the board, a black box. */
  readonly element: HTMLElement = this.#view.element;

  show(cell: SceneCell): Subscription {
    return this.#view.bind(cell.face$);
  }

  setHidden(isHidden: boolean): void {
    this.#view.setHidden(isHidden);
  }
}
