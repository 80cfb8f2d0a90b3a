// A date is written as "2026-12-25", so dates compare as text.
import { distinctUntilChanged, interval, map, startWith, type Observable } from 'rxjs';

const DAY_MS = 86_400_000;
/** In minutes: no time zone is further ahead of UTC. */
export const LARGEST_UTC_OFFSET = 14 * 60;

/** An instant, with how many minutes the player's clock was ahead of UTC then. */
export interface LocalTime {
  readonly at: number;
  readonly utcOffset: number;
}

/** The date by the player's own calendar. */
export function dateAt({ at, utcOffset }: LocalTime): string {
  return new Date(at + utcOffset * 60_000).toISOString().slice(0, 10);
}

export function addDays(date: string, days: number): string {
  return dateAt({ at: Date.parse(date) + days * DAY_MS, utcOffset: 0 });
}

export function isDate(text: string): boolean {
  // `Date.parse` may take the 30th of February for a day in March.
  return (
    /^[1-9]\d{3}-\d\d-\d\d$/.test(text) &&
    !Number.isNaN(Date.parse(text)) &&
    addDays(text, 0) === text
  );
}

/** Every date in the month of this one. */
export function monthOf(date: string): string[] {
  const days = Array.from(
    { length: 31 },
    (_, day) => `${date.slice(0, 8)}${String(day + 1).padStart(2, '0')}`,
  );
  return days.filter(isDate);
}

/** Today's date, now and after each midnight. It looks each second, since a device may sleep. */
export function todayOf(now: () => LocalTime): Observable<string> {
  return interval(1000).pipe(
    startWith(null),
    map(() => dateAt(now())),
    distinctUntilChanged(),
  );
}

/** How long it is until this date begins by the player's own calendar. */
export function msUntil(date: string, { at, utcOffset }: LocalTime): number {
  return Date.parse(date) - utcOffset * 60_000 - at;
}

/** The date in `#daily=…`. A friend's link may be from a time zone that is ahead of this one. */
export function dateInLink(text: string, now: LocalTime): string {
  const today = dateAt(now);
  const date = text.trim() || today;
  if (!isDate(date))
    throw new RangeError(
      `The daily board needs a date such as ${today}, not "${date.slice(0, 40)}".`,
    );
  if (date > addDays(today, 1) && date > dateAt({ ...now, utcOffset: LARGEST_UTC_OFFSET }))
    throw new RangeError(`The board of ${date} is still to come: here, today is ${today}.`);
  return date;
}
