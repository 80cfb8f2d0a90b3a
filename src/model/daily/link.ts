import { isDate } from './dates.ts';

/** The date in `#daily=…`. `latest` is the last that has come. Errors name the cause. */
export function dateInLink(text: string, today: string, latest: string): string {
  const date = text.trim() || today;
  if (!isDate(date))
    throw new RangeError(
      `The daily board needs a date such as ${today}, not "${date.slice(0, 40)}".`,
    );
  if (date > latest)
    throw new RangeError(`The board of ${date} is still to come: here, today is ${today}.`);
  return date;
}

/** The time to beat in `…&beat=45120`, in milliseconds. */
export function beatInLink(text: string | null): number | null {
  if (text === null) return null;
  if (/^\d{1,10}$/.test(text.trim())) return Number(text);
  throw new RangeError(
    `The time to beat must be a whole number of milliseconds, not "${text.slice(0, 40)}".`,
  );
}
