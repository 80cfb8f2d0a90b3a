// The player's answers, as stored. Each has a key of its own, so tabs and backups add up.
import { PATTERNS, type Pattern } from '../../model/solver/proof/patterns.ts';
import {
  ANSWERS_KEPT,
  parseAnswer,
  rungOf,
  type Answer,
  type Rung,
} from '../../model/training/ladder.ts';
import type { Services } from '../services/services.ts';
import type { Progress } from '../services/storage/progress.ts';
import { newId } from '../services/storage/storage.ts';

export interface TrainingNeeds extends Services {
  readonly progress: Progress;
}

export function storedLadder(progress: Progress): Rung[] {
  return PATTERNS.map((pattern) => storedRung(progress, pattern));
}

/** Stores an answer, drops those that no longer count, and gives the rung as it then stands. */
export function storeAnswer(progress: Progress, pattern: Pattern, answer: Answer): Rung {
  progress.set(`${pattern}/${newId()}`, answer);
  const keys = [...progress.all(`${pattern}/`, parseAnswer).keys()];
  for (const key of keys.slice(0, -ANSWERS_KEPT)) progress.remove(key);
  return storedRung(progress, pattern);
}

/** The key that says whether the mistake in this lost game has been solved. */
export function solvedKeyOf(game: string): string {
  return `solved/${game}`;
}

function storedRung(progress: Progress, pattern: Pattern): Rung {
  return rungOf(pattern, [...progress.all(`${pattern}/`, parseAnswer).values()]);
}
