import { neighboursOf } from '../grid.ts';
import type { Scene } from '../scene.ts';

/** The next number, forwards or backwards and round the end, with a covered cell beside it. */
export function nextNumber({ field, cells }: Scene, from: number, way: 1 | -1): number | null {
  const isUnsettled = (cell: number): boolean =>
    cells[cell]?.face === 'covered' || cells[cell]?.face === 'question';
  for (let distance = 1; distance <= cells.length; distance++) {
    const cell = (from + way * distance + cells.length) % cells.length;
    const isOpen = typeof cells[cell]?.face === 'number';
    if (isOpen && neighboursOf(field, cell).some(isUnsettled)) return cell;
  }
  return null;
}
