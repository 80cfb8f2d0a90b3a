import type { Game, Inputs } from '../game.ts';
import { neighboursOf, pointOf, type Point } from '../grid.ts';
import { modeWith } from '../shared/modes.ts';
import { replay } from './replay.ts';

/**
 * A new game that stands where a lost one stood before its fatal move, which is the last in its
 * record. It is practice, and so unranked. The lost game is not touched.
 */
export function beforeLoss({ record }: Game, inputs?: Inputs): Game {
  const mode = modeWith(record.mode, { ranked: false });
  return replay({ ...record, mode, practice: true, moves: record.moves.slice(0, -1) }, inputs);
}

/** The cells that the fatal move opened itself: one for a reveal, and up to seven for a chord. */
export function openedByLoss(before: Game, { board, field, record }: Game): Point[] {
  const move = record.moves.at(-1);
  if (!move || !('cell' in move) || move.cell === null) return [];
  const isOpened = (cell: number): boolean =>
    board.cell(cell).clicked && !before.board.cell(cell).clicked;
  const cells = isOpened(move.cell) ? [move.cell] : neighboursOf(field, move.cell).filter(isOpened);
  return cells.map((cell) => pointOf(field, cell));
}
