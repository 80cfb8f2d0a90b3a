// A date is written as "2026-12-25", so dates compare as text.
const DAY_MS = 86_400_000;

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
