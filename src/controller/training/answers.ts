import { PATTERNS, type Pattern } from '../../model/solver/proof/patterns.ts';
import {
  ANSWERS_KEPT,
  parseAnswer,
  rungOf,
  type Answer,
  type Rung,
} from '../../model/training/ladder.ts';
import { Progress } from '../services/storage/progress.ts';
import { newId, type BrowserStorage } from '../services/storage/storage.ts';

/** The player's answers, as stored. Each has a key of its own, so tabs and backups add up. */
export class Answers {
  readonly #progress: Progress;

  constructor(storage: BrowserStorage) {
    this.#progress = new Progress(storage, 'training');
  }

  ladder(): Rung[] {
    return PATTERNS.map((pattern) => rungOf(pattern, [...this.#on(pattern).values()]));
  }

  add(pattern: Pattern, answer: Answer): void {
    this.#progress.set(`${pattern}/${newId()}`, answer);
    for (const key of [...this.#on(pattern).keys()].slice(0, -ANSWERS_KEPT))
      this.#progress.remove(key);
  }

  isSolved(game: string): boolean {
    return this.#progress.get(`solved/${game}`, Boolean) ?? false;
  }

  /** The ids of the lost games that have been solved. */
  solved(): Set<string> {
    const keys = [...this.#progress.all('solved/', Boolean).keys()];
    return new Set(keys.map((key) => key.slice('solved/'.length)));
  }

  markSolved(game: string): void {
    this.#progress.set(`solved/${game}`, true);
  }

  #on(pattern: Pattern): Map<string, Answer> {
    return this.#progress.all(`${pattern}/`, parseAnswer);
  }
}
