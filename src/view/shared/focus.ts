import type { BoardView } from '../board.ts';

/** The cell at which Tab enters the board. */
export function tabStopOf({ grid }: BoardView): HTMLElement | null {
  return grid.querySelector('[tabindex="0"]');
}

export function focusBoard(board: BoardView): void {
  tabStopOf(board)?.focus();
}

/** Moves the focus to a cell, and brings it into view. */
export function focusCell(board: BoardView, cell: number): void {
  board.elementOf(cell)?.focus({ preventScroll: true });
  board.elementOf(cell)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}
