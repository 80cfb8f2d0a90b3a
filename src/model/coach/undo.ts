import type { Game, Inputs } from '../game.ts';
import { replay } from '../records/replay.ts';

/**
 * A new game that stands where a lost one stood before its fatal move, which is the last in its
 * record. It is practice, and so unranked. The lost game is not touched.
 */
export function beforeLoss({ record }: Game, inputs?: Inputs): Game {
  const mode = record.mode === 'ranked' ? 'classic' : record.mode;
  return replay({ ...record, mode, practice: true, moves: record.moves.slice(0, -1) }, inputs);
}
