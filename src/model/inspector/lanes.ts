import type { Content, Face, Mark, Outcome } from '../cell.ts';
import type { Press } from '../shared/mouse.ts';
import type { Touch } from '../shared/touch.ts';
import type { TimedMove } from '../move.ts';
import type { Cue } from '../shared/cues.ts';
import type { Status } from '../status.ts';
import type { Turn } from '../turn.ts';
import type { Subscribing } from '../marbles/subscriptions.ts';

/** A value is put in words as it passes, since it may change later, and may be large. */
interface Watched {
  readonly name: string;
  readonly text: string;
  /** Whether it was emitted before the inspector began to listen. */
  readonly isEarlier?: boolean;
}

/** What travels in each lane. */
export interface Values {
  /** A restart: how many cells the game before had. */
  game: number;
  press: Press;
  touch: Touch;
  move: TimedMove;
  content: Content;
  mark: Mark;
  clicked: boolean;
  outcome: Outcome | null;
  face: Face;
  /** The faces of all the cells but the chosen one. */
  faces: Face;
  won: boolean;
  lost: boolean;
  status: Status;
  minesLeft: number;
  interval: Subscribing;
  /** How many ticks came with nothing between them. */
  ticks: number;
  seconds: number;
  turn: Turn;
  cue: Cue;
  /** Any feature's stream. Each name has a lane of its own. */
  watched: Watched;
}

export type LaneId = keyof Values;

/** One value from one stream, with the cell that the stream belongs to, if any. */
export type Signal = {
  [Id in LaneId]: { readonly lane: Id; readonly value: Values[Id]; readonly owner?: number };
}[LaneId];

/** A file under src, and how each declaration that makes a stream begins. */
export type Source = readonly [file: string, ...declarations: string[]];

interface Lane {
  readonly name: string;
  readonly group: 'Input' | 'Cell' | 'Board' | 'Game' | 'Timer' | 'Output' | 'Watched';
  readonly source: Source | null;
}

const cell = (name: string, ...declarations: string[]): Lane => ({
  name,
  group: 'Cell',
  source: ['model/cell.ts', ...declarations],
});
const FACE = ['get face$(', 'function faceOf('];

/** In the order in which data flows. */
export const LANES: Readonly<Record<LaneId, Lane>> = {
  game: {
    name: 'game$',
    group: 'Input',
    source: ['model/session.ts', 'readonly game$', 'start(', 'adopt('],
  },
  press: {
    name: 'press$',
    group: 'Input',
    source: ['model/shared/mouse.ts', 'export function mouseMovesOf('],
  },
  touch: {
    name: 'touch$',
    group: 'Input',
    source: ['model/shared/touch.ts', 'export function gesturesOf(', 'function gestureAfter('],
  },
  move: { name: 'move$', group: 'Input', source: ['model/game.ts', 'readonly move$', '#take('] },
  content: cell('content$', 'readonly #content', 'readonly content$', 'lay('),
  mark: cell('mark$', 'readonly #mark', 'readonly mark$', 'setMark('),
  clicked: cell('clicked$', 'readonly #clicked', 'readonly clicked$', 'click('),
  outcome: cell('outcome$', 'readonly #outcome', 'readonly outcome$', 'end('),
  face: cell('face$', ...FACE),
  faces: { name: 'other face$', group: 'Board', source: ['model/cell.ts', ...FACE] },
  won: {
    name: 'won$',
    group: 'Board',
    source: ['model/outcome.ts', 'export function winOf(', 'export function outcomeOf('],
  },
  lost: {
    name: 'lost$',
    group: 'Board',
    source: ['model/outcome.ts', 'export function lossOf(', 'export function outcomeOf('],
  },
  status: {
    name: 'status$',
    group: 'Game',
    source: ['model/status.ts', 'export function statusOf('],
  },
  minesLeft: {
    name: 'minesLeft$',
    group: 'Game',
    source: ['model/status.ts', 'export function minesLeftOf('],
  },
  interval: {
    name: 'interval',
    group: 'Timer',
    source: ['model/timer.ts', 'export function ticksOf('],
  },
  ticks: { name: 'ticks$', group: 'Timer', source: ['model/timer.ts', 'export function ticksOf('] },
  seconds: {
    name: 'seconds$',
    group: 'Timer',
    source: ['model/timer.ts', 'export function secondsOf('],
  },
  turn: { name: 'turn$', group: 'Output', source: ['model/game.ts', 'readonly turn$', '#take('] },
  cue: {
    name: 'cue$',
    group: 'Output',
    source: ['model/shared/cues.ts', 'export function cuesOf('],
  },
  watched: { name: 'watched', group: 'Watched', source: null },
};

export const LANE_IDS = Object.keys(LANES) as LaneId[];

/** What a newcomer is spared. A feature's own lanes show, except for the page's announcements. */
export const HIDDEN_AT_FIRST: ReadonlySet<string> = new Set([
  ...['content', 'mark', 'outcome', 'won', 'lost', 'minesLeft', 'interval', 'ticks', 'turn', 'cue'],
  watchedKeyOf('phrase$'),
]);

function watchedKeyOf(name: string): string {
  return `watched ${name}`;
}

export interface LaneEntry extends Pick<Lane, 'name' | 'group'> {
  readonly key: string;
}

/** The built-in lanes, and one for each of these watched streams that is not among them. */
export function lanesWith(watched: Iterable<string>): LaneEntry[] {
  const own = [...watched].filter((name) => name !== 'press$' && name !== 'touch$');
  return [
    ...LANE_IDS.filter((key) => key !== 'watched').map((key) => ({ key, ...LANES[key] })),
    ...own.map((name) => ({ key: watchedKeyOf(name), name, group: 'Watched' as const })),
  ];
}

type InLane = Signal | { readonly lane: 'content' | 'face' | 'faces' };

export function laneKeyOf(step: InLane): string {
  return step.lane === 'watched' ? watchedKeyOf(step.value.name) : step.lane;
}

export function laneNameOf(step: InLane): string {
  return step.lane === 'watched' ? step.value.name : LANES[step.lane].name;
}
