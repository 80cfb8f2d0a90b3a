import * as v from 'valibot';
import type { Game } from '../game.ts';
import type { GameRecord } from '../record.ts';
import { count, date, parserOf, record } from '../records/stored.ts';
import { addDays, dateAt, isDate, type LocalTime } from '../shared/dates.ts';

/** A board that was put up before midnight may be begun this long after it. */
const GRACE_MS = 3_600_000;
/** A saved game's clock may lag by a second. */
const CLOCK_SLACK_MS = 2000;

const common = {
  date: v.pipe(v.string(), v.check(isDate)),
  began: v.object({ at: date, utcOffset: v.pipe(v.number(), v.minValue(-1440), v.maxValue(1440)) }),
  timeMs: count,
};

/** A first attempt on its day. While it is unfinished it holds its game, to go on from anywhere. */
export const parseAttempt = parserOf(
  v.variant('outcome', [
    v.object({
      ...common,
      outcome: v.literal('playing'),
      record: v.pipe(
        record,
        v.check(({ layout }) => layout !== null),
      ),
    }),
    v.object({
      ...common,
      outcome: v.picklist(['won', 'lost', 'helped']),
      endedAt: date,
      pace: v.optional(v.string()),
    }),
  ]),
);

export type Attempt = ReturnType<typeof parseAttempt>;
export type Days = ReadonlyMap<string, Attempt>;

/** The attempt that counts for each date. Backups can bring several: the first to end is the one. */
export function daysOf(attempts: Iterable<Attempt>): Days {
  const endOf = (attempt: Attempt): number =>
    'endedAt' in attempt ? attempt.endedAt : Number.MAX_SAFE_INTEGER;
  const lastFirst = [...attempts].sort((a, b) => endOf(b) - endOf(a) || b.began.at - a.began.at);
  return new Map(lastFirst.map((attempt) => [attempt.date, attempt]));
}

/**
 * A game is its date's `first` attempt, or an `extra` go when that is over or was missed. It is
 * `behind` if the first attempt is still open, and has got further in another game.
 */
export type Role = 'first' | 'extra' | 'behind';

export function roleOf(game: Game, attempt: Attempt | undefined, mayBegin: boolean): Role {
  if (!attempt) return mayBegin ? 'first' : 'extra';
  if (attempt.outcome !== 'playing') return 'extra';
  const goesOn = clicksIn(game.record).startsWith(clicksIn(attempt.record));
  return goesOn && game.elapsedMs + CLOCK_SLACK_MS >= attempt.timeMs ? 'first' : 'behind';
}

/** Whether the first attempt can begin now, on a board that was put up at `shown`. */
export function mayBegin(date: string, shown: LocalTime, now: LocalTime): boolean {
  const isInGrace = dateAt(shown) === date && dateAt({ ...now, at: now.at - GRACE_MS }) <= date;
  return dateAt(now) === date || isInGrace;
}

/** Days in a row that were won at the first attempt. A day that is still open breaks nothing. */
export function streaksOf(days: Days, now: LocalTime): { current: number; longest: number } {
  let [current, longest] = [0, 0];
  let last: Attempt | undefined;
  for (const date of [...days.keys()].sort()) {
    const attempt = days.get(date)!;
    if (last && !follows(last, date, attempt.began.at)) current = 0;
    // An unfinished attempt may still be won, so it holds the streak for as long as it is recent.
    if (attempt.outcome === 'playing' && addDays(date, 1) < dateAt(now)) current = 0;
    else if (attempt.outcome !== 'playing') current = attempt.outcome === 'won' ? current + 1 : 0;
    longest = Math.max(longest, current);
    last = attempt;
  }
  return { current: last && follows(last, dateAt(now), now.at) ? current : 0, longest };
}

/** A journey east can skip a date, so the next day by the calendar that was left behind will do. */
function follows(last: Attempt, date: string, at: number): boolean {
  const next = addDays(last.date, 1);
  const asBefore = dateAt({ at, utcOffset: last.began.utcOffset });
  return date <= next || asBefore <= next;
}

/** Without the pauses, which a reload or another tab adds. */
function clicksIn({ moves }: GameRecord): string {
  return moves
    .map((move) => ('cell' in move ? `${move.kind} ${move.cell} ${move.at};` : ''))
    .join('');
}
