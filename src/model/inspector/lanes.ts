// The lanes at the top of Streams, and what they may show.
import type { Game } from '../game.ts';
import { isOver } from '../status.ts';
import type { Top } from '../trace/rows.ts';
import { HIDDEN, withoutSecrets } from '../trace/secrets.ts';
import type { Trace, TraceEvent, TraceLane } from '../trace/trace.ts';
import { isCellView, noteOf } from './recording.ts';

export type LaneEntry = Pick<Top, 'key' | 'name' | 'group'>;

/** In the order in which data flows. Each is the stream of that name, and `faces` the other cells' `face$`. */
const GROUPS = {
  Input: ['game', 'press', 'touch', 'move'],
  Cell: ['content', 'mark', 'clicked', 'outcome', 'face'],
  Board: ['faces', 'won', 'lost'],
  Game: ['status', 'minesLeft', 'seconds'],
  Output: ['turn', 'cue'],
};
/** Those of them that a feature watches. */
const WATCHED = ['press', 'touch', 'cue'];
const SCOREBOARD = 'src/view/scoreboard.ts';
/** These have a lane only once they have a marble. */
const RARE = ['game', 'touch'];
/** The lanes that tell nothing of the numbers on the board. */
const NO_CLUES = /^(game|press|touch|move|status|minesLeft|seconds)$/;

/** What a newcomer is spared. A feature's own lanes show, except for the page's announcements. */
export const HIDDEN_AT_FIRST: ReadonlySet<string> = new Set([
  ...['content', 'mark', 'outcome', 'won', 'lost', 'minesLeft', 'turn', 'cue'],
  'watched phrase$',
]);

/** The built-in lanes, and one for each of these watched streams that is not among them. */
export function lanesWith(watched: Iterable<string>): LaneEntry[] {
  const own = [...watched].filter((name) => !WATCHED.includes(name.slice(0, -1)));
  return [
    ...Object.entries(GROUPS).flatMap(([group, keys]) =>
      keys.map((key) => ({ key, group, name: key === 'faces' ? 'other face$' : `${key}$` })),
    ),
    ...own.map((name) => ({ key: `watched ${name}`, name, group: 'Watched' })),
  ];
}

/** The key of the top lane that a lane of the trace belongs to. */
export function keyOf({ name, place }: TraceLane): string | undefined {
  if (name === undefined) return isCellView(place) ? 'face' : undefined;
  const key = name.slice(0, -1);
  return place.kind === 'watch' && !WATCHED.includes(key) ? `watched ${name}` : key;
}

export function topsFor(trace: Trace, entries: readonly LaneEntry[], chosen: number): Top[] {
  // `seconds$` is cold, so each subscriber has a timer of its own. The scoreboard's is shown.
  const keys = trace.lanes.map((lane) => {
    const by = trace.lanes[lane.parent ?? -1]?.place.file ?? SCOREBOARD;
    return lane.name === 'seconds$' && by !== SCOREBOARD ? undefined : keyOf(lane);
  });
  return entries
    .map((entry): Top => {
      const isOthers = entry.key === 'faces';
      const lanes = [...keys.keys()].filter(
        (lane) => keys[lane] === (isOthers ? 'face' : entry.key),
      );
      if (entry.group !== 'Cell' && !isOthers) return { ...entry, lanes };
      const accepts = (event: TraceEvent): boolean => {
        const { cell } = noteOf(event);
        if (cell !== undefined) return (cell === chosen) !== isOthers;
        // Without a cell, it is a step on the way to one, or else another scene's face.
        return (
          keys[event.lane] !== 'face' && trace.lanes[event.lane]!.place.file !== 'src/model/cell.ts'
        );
      };
      return { ...entry, lanes, accepts };
    })
    .filter(
      ({ key, lanes }) =>
        !RARE.includes(key) || trace.events.some(({ lane }) => lanes.includes(lane)),
    );
}

/** A pause hides the numbers of a game that counts, because the clock is stopped. */
export function hidesClues(game: Game, showsHidden: boolean): boolean {
  return game.status === 'paused' && !game.practice && !showsHidden;
}

/** The trace as the player may see it. Whatever it says of another game's mines is always hidden. */
export function guarded(trace: Trace, game: Game, showsHidden: boolean): Trace {
  const isDisclosed = showsHidden || isOver(game.status);
  const safe = withoutSecrets(trace, (event) => {
    const { cell } = noteOf(event);
    if (cell === undefined) return false;
    const isContent = trace.lanes[event.lane]!.place.label === '#content';
    return isDisclosed || (isContent ? game.board.cell(cell).clicked : game.practice);
  });
  if (!hidesClues(game, showsHidden)) return safe;
  const isSafe = trace.lanes.map((lane) => NO_CLUES.test(keyOf(lane) ?? ''));
  const events = safe.events.map((event) =>
    isSafe[event.lane] ? event : { ...event, value: event.value && HIDDEN },
  );
  return { ...safe, events };
}

/** The cell that an event is about, if it is about one. */
export function cellOf(event: TraceEvent): number | null {
  const [, cell] = /\bcell: (\d+)/.exec(event.value) ?? [];
  return noteOf(event).cell ?? (cell === undefined ? null : Number(cell));
}
