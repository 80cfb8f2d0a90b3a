import * as v from 'valibot';
import type { Game } from '../game.ts';
import type { GameRecord } from '../record.ts';
import { isCountedWin } from '../shared/wins.ts';
import { isOver } from '../status.ts';
import { anatomyOf, bbbvOf, clicksOf, solvedBbbvOf, totalClicks } from './measures.ts';
import { cleanName } from './name.ts';
import type { SavedGame } from './saved-game.ts';
import { count, date, id, parserOf, record } from './stored.ts';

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
export interface HistoryEntry extends Score {
  readonly version: 1;
  readonly outcome: 'won' | 'lost' | 'abandoned';
  readonly record: GameRecord;
  /** On a daily board: whether it was the day's first attempt. */
  readonly daily?: 'attempt' | 'practice';
}

export const parseEntry = parserOf<HistoryEntry>(
  v.pipe(
    v.object({
      version: v.literal(1),
      ...scoreSchema.entries,
      outcome: v.picklist(['won', 'lost', 'abandoned']),
      daily: v.optional(v.picklist(['attempt', 'practice'])),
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

/**
 * The entry for a saved game whose moves have been played on `game`. It is null if that never
 * started, and for an unfinished daily attempt, which is not abandoned: it can be taken up again.
 */
export function entryOf(saved: SavedGame, game: Game, name: string): HistoryEntry | null {
  const isAttempt = saved.standing === 'daily';
  if (game.status === 'ready' || (isAttempt && !isOver(game.status))) return null;
  return {
    version: 1,
    id: saved.id,
    name: isCountedWin(game) ? name : '',
    endedAt: saved.savedAt,
    ...figuresOf(game),
    // An abandoned game's own clock was never stopped.
    timeMs: saved.elapsedMs,
    outcome: isOver(game.status) ? game.status : 'abandoned',
    record: saved.record,
    ...(saved.daily && { daily: isAttempt ? 'attempt' : 'practice' }),
  };
}

/**
 * What to store when a game arrives whose id is in the history already, or null for nothing.
 * One game counts once: another way of playing it on is kept, but as practice under another id.
 */
export function reconcile(stored: HistoryEntry, arriving: HistoryEntry): HistoryEntry | null {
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
function continues(later: HistoryEntry, earlier: HistoryEntry): boolean {
  const textOf = ({ record }: HistoryEntry): string => {
    const clicks = record.moves.map((move) =>
      'cell' in move ? `${move.kind} ${move.cell} ${move.at};` : '',
    );
    return `${record.layout?.join()};${clicks.join('')}`;
  };
  return textOf(later).startsWith(textOf(earlier));
}
