import { map, type Observable } from 'rxjs';
import * as v from 'valibot';
import { daysOf, parseAttempt, type Attempt, type Days } from '../../model/daily/attempts.ts';
import { isDate, type LocalTime } from '../../model/shared/dates.ts';
import type { Game } from '../../model/game.ts';
import { count, parserOf } from '../../model/records/stored.ts';
import type { Rival } from '../../model/shared/open-games.ts';
import { paceOf } from '../../model/shared/rival.ts';
import { Progress } from '../services/storage/progress.ts';
import type { BrowserStorage } from '../services/storage/storage.ts';

const parseAsked = parserOf(
  v.object({
    date: v.pipe(v.string(), v.check(isDate)),
    beatMs: v.nullable(count),
    pace: v.optional(v.string()),
  }),
);

const parsePlayed = parserOf(v.literal(true));

/** The daily attempts, as stored. It is read afresh each time, because other tabs write too. */
export class StoredAttempts {
  readonly #progress: Progress;

  private constructor(progress: Progress) {
    this.#progress = progress;
  }

  /** Emits once all that is stored can be read. */
  static in(storage: BrowserStorage): Observable<StoredAttempts> {
    const progress = new Progress(storage, 'daily');
    return progress.loaded$.pipe(map(() => new StoredAttempts(progress)));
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
    const pace = outcome === 'won' ? paceOf(game.record, 'link') : undefined;
    const attempt: Attempt =
      outcome === 'playing'
        ? { ...common, outcome, record: game.record }
        : { ...common, outcome, endedAt: Date.now(), pace };
    const key = `attempt/${date}/${common.began.at}`;
    this.#progress.set(`${key}/${outcome}`, attempt);
    if (outcome !== 'playing') this.#progress.remove(`${key}/playing`);
  }

  /** Whether this board has been played to an end, at the first attempt or as practice. */
  isPlayed(date: string): boolean {
    const attempt = this.on(date);
    if (attempt) return attempt.outcome !== 'playing';
    return this.#progress.get(`practised/${date}`, parsePlayed) !== null;
  }

  markPlayed(date: string): void {
    if (!this.on(date)) this.#progress.set(`practised/${date}`, true);
  }

  /** The dates to try for a game that does not know its own: unfinished, or last asked for. */
  openDates(): string[] {
    const unfinished = [...this.days().values()].filter(({ outcome }) => outcome === 'playing');
    const asked = this.#progress.get('visit', parseAsked) ?? [];
    return [...unfinished, asked].flat().map(({ date }) => date);
  }

  /** The rival that a link last brought for this date. */
  rivalOn(date: string): Rival {
    const asked = [...this.#progress.all('visit', parseAsked).values()];
    const { beatMs, pace } = asked.findLast((each) => each.date === date) ?? {};
    return { beatMs: beatMs ?? undefined, pace };
  }

  keepRival(date: string, rival: Rival): void {
    this.#progress.set(`visit/${date}`, { date, ...rival });
  }
}

export function localTime(): LocalTime {
  const now = new Date();
  return { at: now.getTime(), utcOffset: -now.getTimezoneOffset() };
}
