import type { Game } from '../../game.ts';
import { indexOf } from '../../grid.ts';
import type { GameRecord } from '../../record.ts';
import { replay } from '../../records/replay.ts';
import { beforeLoss, openedByLoss } from '../../records/undo.ts';
import { pointsShowing, positionOf } from '../../shared/position.ts';
import { unlessTooComplex } from '../budget.ts';
import { judgeMove, type Verdict } from '../coach.ts';
import type { Pattern } from '../proof/patterns.ts';
import { puzzleOf, type Puzzle } from './puzzle.ts';

/** Why a game was lost. */
export interface Loss {
  readonly kind: Verdict['kind'] | 'too-complex';
  /** What would have shown the mine, or a safe cell. */
  readonly pattern: Pattern | null;
  /** Whether there was a safe move to find. */
  readonly isPuzzle: boolean;
}

/** Null for a record that does not end in a loss. */
export function judgeLoss(record: GameRecord): Loss | null {
  const lost = replay(record);
  if (lost.status !== 'lost') return null;
  const before = beforeLoss(lost);
  const verdict = unlessTooComplex(() => judgeMove(positionOf(before), openedByLoss(before, lost)));
  if (!verdict || verdict.kind === 'forced-guess') {
    return { kind: verdict?.kind ?? 'too-complex', pattern: null, isPuzzle: false };
  }
  const { pattern } = verdict.kind === 'provable-mine' ? verdict.proof : verdict.safe;
  return { kind: verdict.kind, pattern, isPuzzle: puzzleOn(before) !== null };
}

/** The board as it stood before the fatal move, or null if it held no safe move. */
export function puzzleOfLoss(record: GameRecord): Puzzle | null {
  return puzzleOn(beforeLoss(replay(record)));
}

function puzzleOn(game: Game): Puzzle | null {
  const flags = pointsShowing(game, 'flag').map((point) => indexOf(game.field, point));
  return unlessTooComplex(() => puzzleOf(game.board.layout!, positionOf(game), flags)) ?? null;
}
