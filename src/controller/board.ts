import type { Subscription } from 'rxjs';
import { bindAll } from '../model/binding.ts';
import type { Size } from '../model/grid.ts';
import type { Scene } from '../model/scene.ts';
import type { BoardView } from '../view/board.ts';
import { CellController } from './cell.ts';

/** The outer triad: one cell controller for each cell of a scene, placed by the board's view. */
export class BoardController {
  readonly #view: BoardView;
  #size: Size = { columns: 0, rows: 0 };
  #cells: readonly CellController[] = [];

  constructor(view: BoardView) {
    this.#view = view;
  }

  /** Binds every cell. One subscription holds them all, so that one call lets go of them. */
  show(scene: Scene): Subscription {
    this.#resize(scene.field);
    const bindings = bindAll(
      scene.status$.subscribe((status) => this.#view.showStatus(status)),
      scene.isHidden$.subscribe((isHidden) => {
        for (const cell of this.#cells) cell.setHidden(isHidden);
        this.#view.setHidden(isHidden);
      }),
    );
    scene.cells.forEach((cell, index) => bindings.add(this.#cells[index]?.show(cell)));
    return bindings;
  }

  #resize(size: Size): void {
    if (size.columns === this.#size.columns && size.rows === this.#size.rows) return;
    this.#size = size;
    this.#cells = Array.from({ length: size.columns * size.rows }, () => new CellController());
    const elements = this.#cells.map(({ element }) => element);
    this.#view.place(elements, size);
  }
}
