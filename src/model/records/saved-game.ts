import * as v from 'valibot';
import type { Game, Inputs } from '../game.ts';
import type { GameRecord } from '../record.ts';
import type { Details, Waiting } from '../shared/open-games.ts';
import { isRanked } from '../shared/what-counts.ts';
import { replay } from './replay.ts';
import { count, date, id, parserOf, record } from './stored.ts';

/** A game that is not in the history yet. It is written again after every move. */
export interface SavedGame extends Details {
  readonly version: 1;
  /** Never changes. Ids sort by the time at which their games began. */
  readonly id: string;
  /** The load of the page that wrote it. No page writes another's saved games. */
  readonly page: string;
  /** `left` once its page has gone, and `closed` once the game is over or abandoned. */
  readonly state: 'open' | 'left' | 'closed';
  readonly savedAt: number;
  /** The clock, which runs on after the record's last move. */
  readonly elapsedMs: number;
  readonly record: GameRecord;
  /** What the winner typed. */
  readonly name?: string;
  /** The history has had this game, so this save brings only its name, and cannot undo erasing. */
  readonly isFiled?: true;
  /** From a link, for mines that have yet to be laid. */
  readonly seed?: number;
  /** Why it is not the game on its page's board. */
  readonly waiting?: Waiting;
}

export const parseSavedGame = parserOf<SavedGame>(
  v.pipe(
    v.object({
      version: v.literal(1),
      id,
      page: id,
      state: v.picklist(['open', 'left', 'closed']),
      savedAt: date,
      elapsedMs: count,
      record: v.pipe(
        record,
        v.check((record) => record.layout !== null || replay(record).status === 'ready'),
      ),
      name: v.optional(v.string()),
      isFiled: v.optional(v.literal(true)),
      seed: v.optional(v.pipe(v.number(), v.safeInteger())),
      start: v.optional(count),
      beatMs: v.optional(count),
      pace: v.optional(v.string()),
      daily: v.optional(v.pipe(v.string(), v.isoDate())),
      standing: v.optional(v.picklist(['counts', 'daily', 'practice'])),
      ticket: v.optional(id),
      waiting: v.optional(v.picklist(['set-aside', 'given-up'])),
    }),
    v.forward(
      v.check(({ record, start = 0 }) => start < record.columns * record.rows),
      ['start'],
    ),
  ),
);

/**
 * The record, with a pause at the time that the clock showed. A game that is not running refuses
 * the pause. A ranked game allows none, and therefore becomes practice.
 */
export function pausedRecordOf({
  record,
  elapsedMs,
}: Pick<SavedGame, 'record' | 'elapsedMs'>): GameRecord {
  const at = Math.max(elapsedMs, record.moves.at(-1)?.at ?? 0);
  const practice = record.practice || (isRanked(record) && record.layout !== null);
  return { ...record, practice, moves: [...record.moves, { kind: 'pause', at }] };
}

/** A saved game, to play on: paused, or if it is ranked, running with the time away on its clock. */
export function resumedGameOf(saved: SavedGame, inputs: Inputs, nowMs: number): Game {
  const { record, ticket, elapsedMs, savedAt } = saved;
  if (!ticket || !isRanked(record)) return replay(pausedRecordOf(saved), inputs);
  // A replay's clock runs on from its last move, so it is put forward afterwards.
  let aheadMs = 0;
  const game = replay(record, { ...inputs, now: () => inputs.now() + aheadMs });
  aheadMs = Math.max(0, elapsedMs - (record.moves.at(-1)?.at ?? 0)) + Math.max(0, nowMs - savedAt);
  return game;
}

/** Of the saves that have the same key, the one that has come furthest. */
export function bestCopies(
  saves: readonly SavedGame[],
  keyOf: (saved: SavedGame) => string,
): SavedGame[] {
  const worstFirst = saves.toSorted(byProgress).reverse();
  return [...new Map(worstFirst.map((saved) => [keyOf(saved), saved])).values()];
}

/** Puts the copy of a game that has come furthest first. */
export function byProgress(a: SavedGame, b: SavedGame): number {
  return (
    Number(b.state === 'closed') - Number(a.state === 'closed') ||
    b.record.moves.length - a.record.moves.length ||
    b.savedAt - a.savedAt
  );
}
