import { startWith, type Observable, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { contains, indexOf, pointOf, type Size } from '../../model/grid.ts';
import type { RestingTouch } from '../../model/zoom/resting.ts';
import type { BoardView } from '../board.ts';
import { element } from '../dom.ts';
import { isUpright } from '../shared/page.ts';
import './magnifier.css';

/** In pixels: half the magnifier's side, and the way from the fingertip to its middle. */
const [HALF, REACH] = [48, 92];
const STEPS = [-1, 0, 1];

/** Shows the cell under a finger, with its neighbours, beyond the fingertip. */
export function bindMagnifier(
  board: BoardView,
  size: Size,
  { cell, x, y }: RestingTouch,
  change$: Observable<unknown>,
): Subscription {
  const magnifier = element('div', { class: 'magnifier', 'aria-hidden': 'true' });
  // At the top of the screen it goes beside the finger, on the side that has more room.
  const isAbove = y > REACH + HALF;
  const left = isAbove ? x : x + (x < innerWidth / 2 ? REACH : -REACH);
  magnifier.style.left = `${Math.max(HALF, Math.min(left, innerWidth - HALF))}px`;
  magnifier.style.top = `${Math.max(HALF, y - REACH)}px`;
  magnifier.style.gridAutoFlow = isUpright() ? 'column' : 'row';

  const { column, row } = pointOf(size, cell);
  const around = STEPS.flatMap((down) =>
    STEPS.map((across) => ({ column: column + across, row: row + down })),
  ).map((point) => (contains(size, point) ? board.elementOf(indexOf(size, point)) : undefined));

  board.frame.append(magnifier);
  return bindAll(
    change$.pipe(startWith(null)).subscribe(() => magnifier.replaceChildren(...around.map(copyOf))),
    () => magnifier.remove(),
  );
}

/** A copy has neither a role nor a `data-state`, so nothing takes it for a cell of the board. */
function copyOf(cell: HTMLElement | undefined): HTMLElement {
  if (!cell) return element('div');
  return element('div', { class: 'cell', 'data-face': cell.dataset.face }, cell.textContent);
}
