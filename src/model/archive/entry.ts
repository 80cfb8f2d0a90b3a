import * as v from 'valibot';
import type { Game } from '../game.ts';
import type { GameRecord } from '../record.ts';
import { anatomyOf, bbbvOf, clicksOf, solvedBbbvOf, totalClicks } from '../records/measures.ts';
import { isOver } from '../status.ts';
import type { Draft } from './draft.ts';
import { count, date, id, parserOf, record } from './format.ts';
import { cleanName } from './name.ts';

export const scoreSchema = v.object({
  id,
  name: v.pipe(v.string(), v.transform(cleanName)),
  endedAt: date,
  timeMs: count,
  bbbv: count,
  solvedBbbv: count,
  clicks: count,
});

/** The figures of one game: all that a table of best times needs. */
export type Score = Readonly<v.InferOutput<typeof scoreSchema>>;

/** One game in the history. */
export interface Entry extends Score {
  readonly version: 1;
  readonly outcome: 'won' | 'lost' | 'abandoned';
  readonly record: GameRecord;
}

export const parseEntry = parserOf<Entry>(
  v.pipe(
    v.object({
      version: v.literal(1),
      ...scoreSchema.entries,
      outcome: v.picklist(['won', 'lost', 'abandoned']),
      record: v.pipe(
        record,
        v.check(({ layout }) => layout !== null),
      ),
    }),
    v.forward(
      v.check(
        ({ outcome, timeMs, record }) =>
          outcome === 'abandoned' || timeMs === record.moves.at(-1)?.at,
      ),
      ['timeMs'],
    ),
  ),
);

export type Figures = Pick<Score, 'timeMs' | 'bbbv' | 'solvedBbbv' | 'clicks'>;

export function figuresOf({ board, record, elapsedMs }: Game): Figures {
  const anatomy = anatomyOf(record.layout ?? []);
  return {
    timeMs: elapsedMs,
    bbbv: bbbvOf(anatomy),
    solvedBbbv: solvedBbbvOf(anatomy, (cell) => board.cell(cell).clicked),
    clicks: totalClicks(clicksOf(record.moves)),
  };
}

export function isCountedWin({ status, practice }: Game): boolean {
  return status === 'won' && !practice;
}

/** The entry for a draft whose moves have been played on `game`, or null if it never started. */
export function entryOf(draft: Draft, game: Game, name: string): Entry | null {
  if (game.status === 'ready') return null;
  return {
    version: 1,
    id: draft.id,
    name: isCountedWin(game) ? name : '',
    endedAt: draft.savedAt,
    ...figuresOf(game),
    // An abandoned game's own clock was never stopped.
    timeMs: draft.elapsedMs,
    outcome: isOver(game.status) ? game.status : 'abandoned',
    record: draft.record,
  };
}

/**
 * What to store when a game arrives whose id is in the history already, or null for nothing.
 * One game counts once: another way of playing it on is kept, but as practice under another id.
 */
export function reconcile(stored: Entry, arriving: Entry): Entry | null {
  if (continues(stored, arriving)) {
    const bringsName = !stored.name && arriving.name && stored.outcome === arriving.outcome;
    return bringsName ? { ...stored, name: arriving.name } : null;
  }
  if (stored.outcome === 'abandoned' && continues(arriving, stored)) return arriving;
  return {
    ...arriving,
    id: `${arriving.id.slice(0, 40)}-${arriving.clicks}-${arriving.timeMs}`,
    name: '',
    record: { ...arriving.record, practice: true },
  };
}

/** Whether `later` is on the same mines as `earlier`, and begins with all its clicks. */
function continues(later: Entry, earlier: Entry): boolean {
  const storyOf = ({ record }: Entry): string => {
    const clicks = record.moves.map((move) =>
      'cell' in move ? `${move.kind} ${move.cell} ${move.at};` : '',
    );
    return `${record.layout?.join()};${clicks.join('')}`;
  };
  return storyOf(later).startsWith(storyOf(earlier));
}
