import * as v from 'valibot';
import { categoryOf, sameCategory, type Category } from './category.ts';
import { scoreSchema, type HistoryEntry, type Score } from './history-entry.ts';
import { clicksOf } from './measures.ts';
import { count, id, parserOf } from './stored.ts';
import { EMPTY_TREND, trendAfter, trendSchema, type TrendRow } from './trend.ts';

/** Version 1 lacks the trends and `newest`. It serves until the summary has been made again. */
export const SUMMARY_VERSION = 2;
const BEST_TIMES = 10;
const LATEST_IDS = 50;
const NEWEST_IDS = 250;

const tallySchema = v.object({
  category: v.object({ columns: count, rows: count, mines: count, noGuess: v.boolean() }),
  /** Won, lost and abandoned games that count. */
  played: count,
  practised: count,
  streak: count,
  longestStreak: count,
  /** The time of every win, oldest first. There can be very many, so one plain check covers them. */
  times: v.custom<number[]>((times) => Array.isArray(times) && times.every(Number.isSafeInteger)),
  /** Fastest first. */
  best: v.array(scoreSchema),
  trend: v.optional(trendSchema, EMPTY_TREND),
});

const summarySchema = v.object({
  version: v.picklist([1, SUMMARY_VERSION]),
  tallies: v.array(tallySchema),
  /** The games counted last, so that a save which was cut short can be made again. */
  latest: v.array(id),
  /** The first pages of the history, newest first. Listing thousands of keys is slow. */
  newest: v.optional(v.array(id)),
});

/** What the games of one category add up to. */
export type Tally = Readonly<v.InferOutput<typeof tallySchema>>;

/** What the whole history adds up to. It spares reading every game, and can be made again from them. */
export type Summary = Readonly<v.InferOutput<typeof summarySchema>>;

/** All that the summary takes from an entry. */
interface SummaryRow extends TrendRow {
  readonly category: Category;
  readonly practice: boolean;
  readonly score: Score;
}

export const parseSummary = parserOf<Summary>(summarySchema, SUMMARY_VERSION);

export const EMPTY_SUMMARY: Summary = {
  version: SUMMARY_VERSION,
  tallies: [],
  latest: [],
  newest: [],
};

export function summaryRowOf(entry: HistoryEntry): SummaryRow {
  const { id, name, endedAt, timeMs, bbbv, solvedBbbv, clicks, record } = entry;
  return {
    category: categoryOf(record),
    practice: record.practice,
    won: entry.outcome === 'won',
    hasFlags: clicksOf(record.moves).rightClicks > 0,
    score: { id, name, endedAt, timeMs, bbbv, solvedBbbv, clicks },
  };
}

export function tallyOf({ tallies }: Summary, category: Category): Tally {
  const empty = { played: 0, practised: 0, streak: 0, longestStreak: 0, times: [], best: [] };
  const found = tallies.find((tally) => sameCategory(tally.category, category));
  return found ?? { category, ...empty, trend: EMPTY_TREND };
}

export function gamesIn(tallies: readonly Tally[]): number {
  return tallies.reduce((sum, { played, practised }) => sum + played + practised, 0);
}

/** The summary with more games counted, in the order in which they ended. */
export function withRows(summary: Summary, rows: readonly SummaryRow[]): Summary {
  const fresh = rows
    .filter(({ score }) => !summary.latest.includes(score.id))
    .sort((a, b) => byAge(a.score, b.score));
  const groups = new Map<Tally, SummaryRow[]>(summary.tallies.map((tally) => [tally, []]));
  for (const row of fresh) {
    const tally = tallyOf({ ...summary, tallies: [...groups.keys()] }, row.category);
    const group = groups.get(tally) ?? [];
    group.push(row);
    groups.set(tally, group);
  }
  const ids = fresh.map(({ score }) => score.id);
  return {
    version: summary.version,
    tallies: [...groups].map(([tally, group]) => added(tally, group)),
    latest: [...summary.latest, ...ids].slice(-LATEST_IDS),
    newest: summary.newest?.concat(ids).sort().reverse().slice(0, NEWEST_IDS),
  };
}

export function withName(summary: Summary, id: string, name: string): Summary {
  const tallies = summary.tallies.map((tally) => ({
    ...tally,
    best: tally.best.map((score) => (score.id === id ? { ...score, name } : score)),
  }));
  return { ...summary, tallies };
}

function added(tally: Tally, rows: readonly SummaryRow[]): Tally {
  const counted = rows.filter(({ practice }) => !practice);
  const wins = counted.filter(({ won }) => won).map(({ score }) => score);
  let { streak, longestStreak } = tally;
  for (const { won } of counted) {
    streak = won ? streak + 1 : 0;
    longestStreak = Math.max(longestStreak, streak);
  }
  return {
    category: tally.category,
    played: tally.played + counted.length,
    practised: tally.practised + rows.length - counted.length,
    streak,
    longestStreak,
    times: tally.times.concat(wins.map(({ timeMs }) => timeMs)),
    // Of two equal times, the one that was made first stays ahead.
    best: [...tally.best, ...wins]
      .sort((a, b) => a.timeMs - b.timeMs || byAge(a, b))
      .slice(0, BEST_TIMES),
    trend: trendAfter(tally.trend, counted),
  };
}

function byAge(a: Score, b: Score): number {
  return a.endedAt - b.endedAt || (a.id < b.id ? -1 : 1);
}
