import { neighboursOf, pointOf } from '../../model/grid.ts';
import type { Waste } from '../../model/move.ts';
import type { Scene } from '../../model/scene.ts';
import { isOver } from '../../model/status.ts';
import { counted } from '../../model/text/words.ts';
import type { Turn } from '../../model/turn.ts';
import { nameOfFace } from '../cell.ts';

const MARKS = { flag: 'Flag', question: 'Question mark', none: 'Unmarked' };

const WASTED: Record<Waste, string> = {
  'off-board': '',
  marked: 'Marked, so not opened',
  open: 'Already open',
  covered: 'Not open yet',
  'flag-count': 'The flags do not match the number',
  'nothing-to-open': 'Nothing to open',
};

/** The few words that tell of a move, or none. The banner speaks for a move that ends the game. */
export function phraseOfTurn({ effect, status }: Turn, scene: Scene, minesLeft: number): string {
  if (isOver(status)) return '';
  switch (effect.kind) {
    case 'open':
      return effect.cells.length > 1
        ? `Opened ${effect.cells.length} cells`
        : nameOfCell(scene, effect.cells[0]!);
    case 'mark':
      return `${MARKS[effect.to]}, ${counted(minesLeft, 'mine')} left`;
    case 'pause':
      return 'Paused';
    case 'resume':
      return 'Resumed';
    case 'wasted':
      return WASTED[effect.reason];
    case 'refused':
      return effect.reason === 'paused' ? 'Paused. Press P to resume' : '';
  }
}

/** "Row 1, column 1: 2. Right covered, below flag, below right 1." */
export function phraseOfNeighbours(scene: Scene, cell: number): string {
  const centre = pointOf(scene.field, cell);
  const neighbours = neighboursOf(scene.field, cell).map((other) => {
    const { column, row } = pointOf(scene.field, other);
    const vertical = ['above ', '', 'below '][row - centre.row + 1];
    const horizontal = ['left ', '', 'right '][column - centre.column + 1];
    return `${vertical}${horizontal}${nameOfCell(scene, other)}`;
  });
  const place = `Row ${centre.row + 1}, column ${centre.column + 1}`;
  return `${place}: ${nameOfCell(scene, cell)}. Around it: ${neighbours.join(', ')}.`;
}

export function phraseOfStatus(
  { field, cells }: Scene,
  minesLeft: number,
  seconds: number,
): string {
  const open = cells.filter(({ face }) => typeof face === 'number').length;
  const cellsLeft = counted(cells.length - field.mines - open, 'cell');
  return `${counted(minesLeft, 'mine')} left, ${cellsLeft} left, ${counted(seconds, 'second')}`;
}

function nameOfCell({ cells }: Scene, cell: number): string {
  return nameOfFace(cells[cell]!.face);
}
