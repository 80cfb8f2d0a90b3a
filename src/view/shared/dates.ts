// Apart from figures.ts, which a first move loads: a page's first date format takes some 20 ms.
const NARROW = matchMedia('(width < 34rem)');
const SHORT_DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'short' });
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });
const DAY_AND_TIME = new Intl.DateTimeFormat(undefined, {
  dateStyle: 'medium',
  timeStyle: 'short',
});

export function formatDay(date: number): string {
  return (NARROW.matches ? SHORT_DAY : DAY).format(date);
}

/** With the time of day, where there is room for it. */
export function formatDate(date: number): string {
  return (NARROW.matches ? SHORT_DAY : DAY_AND_TIME).format(date);
}
