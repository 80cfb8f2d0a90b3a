import { Subscription } from 'rxjs';

interface CellController<Cell> {
  element: HTMLElement;
  show(cell: Cell): Subscription;
}

export function bindBoard<Cell>(
  grid: HTMLElement,
  cells: readonly Cell[],
  newController: () => CellController<Cell>,
): Subscription {
  const all = new Subscription();
  for (const cell of cells) {
    const controller = newController();
    grid.append(controller.element);
    all.add(controller.show(cell));
  }
  all.add(() => grid.replaceChildren());
  return all;
}
