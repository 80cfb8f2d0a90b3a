import type { Game } from '../../game.ts';
import { indexOf } from '../../grid.ts';
import type { GameRecord } from '../../record.ts';
import { replay } from '../../records/replay.ts';
import { beforeLoss, openedByLoss } from '../../records/undo.ts';
import { pointsShowing, positionOf } from '../../shared/position.ts';
import { unlessTooComplex } from '../budget.ts';
import { judgeMove, type Verdict } from '../coach.ts';
import type { Position } from '../position.ts';
import type { Pattern } from '../proof/patterns.ts';
import { puzzleOf, type Puzzle } from './puzzle.ts';

/** Why a game was lost. */
export interface Loss {
  readonly kind: Verdict['kind'] | 'too-complex';
  /** What would have shown the mine, or a safe cell. */
  readonly pattern: Pattern | null;
  /** The same for every loss in one position. Null if the loss was no mistake to train on. */
  readonly puzzleKey: number | null;
}

/** Null for a record that does not end in a loss. */
export function judgeLoss(record: GameRecord): Loss | null {
  const lost = replay(record);
  if (lost.status !== 'lost') return null;
  const before = beforeLoss(lost);
  const verdict = unlessTooComplex(() => judgeMove(positionOf(before), openedByLoss(before, lost)));
  if (verdict?.kind !== 'provable-mine' && verdict?.kind !== 'avoidable-guess') {
    return { kind: verdict?.kind ?? 'too-complex', pattern: null, puzzleKey: null };
  }
  const { pattern } = verdict.kind === 'provable-mine' ? verdict.proof : verdict.safe;
  const puzzle = puzzleOn(before);
  return { kind: verdict.kind, pattern, puzzleKey: puzzle && hashOf(puzzle.position) };
}

/** The board as it stood before the fatal move, or null if it held no safe move. */
export function puzzleOfLoss(record: GameRecord): Puzzle | null {
  return puzzleOn(beforeLoss(replay(record)));
}

function puzzleOn(game: Game): Puzzle | null {
  const flags = pointsShowing(game, 'flag').map((point) => indexOf(game.field, point));
  return unlessTooComplex(() => puzzleOf(game.board.layout!, positionOf(game), flags)) ?? null;
}

/** The prime is as large as it can be with every product still exact. */
function hashOf({ mines, view }: Position): number {
  const add = (hash: number, symbol: string): number =>
    (hash * 131 + symbol.charCodeAt(0)) % (2 ** 45 - 55);
  return [...view.join()].reduce(add, mines);
}
