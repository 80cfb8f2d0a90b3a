// What the keys N and S read out.
import { neighboursOf } from '../../model/grid.ts';
import type { Scene } from '../../model/scene.ts';
import { counted } from '../../model/shared/words.ts';
import { nameOfFace } from '../cell.ts';
import { pointOnScreen } from '../shared/upright.ts';

/** "Row 1, column 1: 2. Right covered, below flag, below right 1." */
export function phraseOfNeighbours(scene: Scene, cell: number): string {
  const centre = pointOnScreen(scene.field, cell);
  const around = neighboursOf(scene.field, cell)
    .map((other) => ({ other, ...pointOnScreen(scene.field, other) }))
    .sort((a, b) => a.row - b.row);
  const neighbours = around.map(({ other, column, row }) => {
    const vertical = ['above ', '', 'below '][row - centre.row + 1];
    const horizontal = ['left ', '', 'right '][column - centre.column + 1];
    return `${vertical}${horizontal}${nameOfFace(scene.cells[other]!.face)}`;
  });
  const place = `Row ${centre.row + 1}, column ${centre.column + 1}`;
  return `${place}: ${nameOfFace(scene.cells[cell]!.face)}. Around it: ${neighbours.join(', ')}.`;
}

/** `seconds` is null while the player has the clock hidden. */
export function phraseOfStatus(scene: Scene, minesLeft: number, seconds: number | null): string {
  const { field, cells } = scene;
  const open = cells.filter(({ face }) => typeof face === 'number').length;
  const cellsLeft = counted(cells.length - field.mines - open, 'cell');
  const isWon = open === cells.length - field.mines;
  const time = seconds === null ? '' : `, ${counted(seconds, 'second')}`;
  return `${counted(isWon ? 0 : minesLeft, 'mine')} left, ${cellsLeft} left${time}`;
}
