import type { Attempt } from '../../model/daily/attempts.ts';
import { rivalAsLink } from '../../model/shared/rival.ts';
import { counted } from '../../model/shared/words.ts';
import { formatTime } from '../banner.ts';

const LONG_DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

export const CAUGHT_UP =
  'Your first attempt at this board is not over, so here it is, as you left it.';

export interface Result {
  readonly date: string;
  readonly isWon: boolean;
  readonly timeMs: number;
  /** A win's, so that a friend can race it. */
  readonly pace?: string;
  /** Null for practice. */
  readonly streak: number | null;
}

/** "25 December 2026". */
export function formatLongDate(date: string): string {
  return LONG_DATE.format(Date.parse(date));
}

export function describeAttempt({ outcome, timeMs }: Attempt): string {
  if (outcome === 'won') return `won in ${formatTime(timeMs)}`;
  return { lost: 'lost', helped: 'played with help', playing: 'unfinished' }[outcome];
}

/** A line and a link that say nothing of where the mines are. */
export function sharedResult({ date, isWon, timeMs, pace, streak }: Result): {
  text: string;
  url: string;
} {
  const outcome = isWon ? `cleared in ${formatTime(timeMs)}` : 'a mine got me';
  const standing = streak === null ? ' (practice)' : streak > 1 ? `, ${streak} days in a row` : '';
  return {
    text: `Marblesweeper daily ${date}: ${outcome}${standing}.`,
    url: `${location.origin}${location.pathname}#daily=${date}${isWon ? rivalAsLink({ beatMs: timeMs, pace }) : ''}`,
  };
}

/** What a link from a time zone that is already in tomorrow says. */
export function opensLater(date: string, waitMs: number, beatMs: number | undefined): string {
  const board = `daily board of ${formatLongDate(date)}`;
  const minutes = Math.ceil(waitMs / 60_000);
  const wait =
    minutes < 60 ? counted(minutes, 'minute') : counted(Math.round(minutes / 60), 'hour');
  return beatMs === undefined
    ? `The ${board} opens here at midnight, in ${wait}.`
    : `Your friend cleared the ${board} in ${formatTime(beatMs)}. It opens here at midnight, in ${wait}.`;
}
