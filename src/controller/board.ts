import { Subscription } from 'rxjs';
import type { Size } from '../model/grid.ts';
import type { Scene } from '../model/scene.ts';
import { BoardView } from '../view/board.ts';
import { CellController } from './cell.ts';

/** The outer triad: one cell controller for each cell of a scene, placed by the board's view. */
export class BoardController {
  readonly view = new BoardView();

  #size: Size = { columns: 0, rows: 0 };
  #cells: readonly CellController[] = [];
  #pressed: readonly (CellController | undefined)[] = [];

  /** Binds every cell. One subscription holds them all, so that one call lets go of them. */
  show(scene: Scene, isLive: boolean): Subscription {
    this.#resize(scene.field);
    const bindings = new Subscription();
    scene.cells.forEach((cell, index) => bindings.add(this.#cells[index]?.show(cell)));
    bindings.add(
      scene.status$.subscribe((status) => {
        const veiled = isLive && status === 'paused';
        for (const cell of this.#cells) cell.veil(veiled);
        this.view.showState(status, { veiled, visiting: !isLive });
      }),
    );
    return bindings;
  }

  elementOf(index: number): HTMLElement | undefined {
    return this.#cells[index]?.element;
  }

  /** Makes these cells look pressed, and no others. */
  press(indices: readonly number[]): void {
    for (const cell of this.#pressed) cell?.press(false);
    this.#pressed = indices.map((index) => this.#cells[index]);
    for (const cell of this.#pressed) cell?.press(true);
  }

  #resize(size: Size): void {
    if (size.columns === this.#size.columns && size.rows === this.#size.rows) return;
    this.#size = size;
    this.#cells = Array.from({ length: size.columns * size.rows }, () => new CellController());
    const elements = this.#cells.map(({ element }) => element);
    this.view.place(elements, size);
  }
}
