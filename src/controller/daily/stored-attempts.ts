import * as v from 'valibot';
import { daysOf, parseAttempt, type Attempt, type Days } from '../../model/daily/attempts.ts';
import { isDate, type LocalTime } from '../../model/daily/dates.ts';
import type { Game } from '../../model/game.ts';
import { count, parserOf } from '../../model/records/stored.ts';
import { Progress } from '../services/storage/progress.ts';
import type { BrowserStorage } from '../services/storage/storage.ts';

const parseAsked = parserOf(
  v.object({ date: v.pipe(v.string(), v.check(isDate)), beatMs: v.nullable(count) }),
);

/** A daily board that the player has asked for. */
export type Asked = ReturnType<typeof parseAsked>;

/** The daily attempts, as stored. It is read afresh each time, because other tabs write too. */
export class StoredAttempts {
  readonly #progress: Progress;

  constructor(storage: BrowserStorage) {
    this.#progress = new Progress(storage, 'daily');
  }

  days(): Days {
    return daysOf(this.#progress.all('attempt/', parseAttempt).values());
  }

  on(date: string): Attempt | undefined {
    return daysOf(this.#progress.all(`attempt/${date}/`, parseAttempt).values()).get(date);
  }

  /** An ending has a key of its own, so that no later copy of the attempt can overwrite it. */
  record(date: string, game: Game, outcome: Attempt['outcome']): void {
    const common = { date, began: this.on(date)?.began ?? localTime(), timeMs: game.elapsedMs };
    const attempt: Attempt =
      outcome === 'playing'
        ? { ...common, outcome, record: game.record }
        : { ...common, outcome, endedAt: Date.now() };
    const key = `attempt/${date}/${common.began.at}`;
    this.#progress.set(`${key}/${outcome}`, attempt);
    if (outcome !== 'playing') this.#progress.remove(`${key}/playing`);
  }

  /** The board that was asked for last, by which it is known again after a reload. */
  get lastAsked(): Asked | null {
    return this.#progress.get('visit', parseAsked);
  }

  set lastAsked(asked: Asked) {
    this.#progress.set('visit', asked);
  }
}

export function localTime(): LocalTime {
  const now = new Date();
  return { at: now.getTime(), utcOffset: -now.getTimezoneOffset() };
}
