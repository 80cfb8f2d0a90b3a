import type { Content, Face, Mark, Outcome } from '../cell.ts';
import type { Press } from '../shared/mouse.ts';
import type { Touch } from '../shared/touch.ts';
import type { TimedMove } from '../move.ts';
import type { Cue } from '../shared/cues.ts';
import type { Status } from '../status.ts';
import type { Turn } from '../turn.ts';
import type { Subscribing } from '../marbles/subscriptions.ts';

/** What travels in each lane. */
export interface Values {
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
}

export type LaneId = keyof Values;

/** One value from one stream, with the cell that the stream belongs to, if any. */
export type Signal = {
  [Id in LaneId]: { readonly lane: Id; readonly value: Values[Id]; readonly owner?: number };
}[LaneId];

interface Lane {
  readonly name: string;
  readonly group: 'Input' | 'Cell' | 'Board' | 'Game' | 'Timer' | 'Output';
  /** The file under src/model, and how each declaration that makes the stream begins. */
  readonly source: readonly [file: string, ...declarations: string[]];
}

const cell = (name: string, ...declarations: string[]): Lane => ({
  name,
  group: 'Cell',
  source: ['cell.ts', ...declarations],
});
const FACE = ['get face$(', 'function faceOf('];

/** In the order in which data flows. */
export const LANES: Readonly<Record<LaneId, Lane>> = {
  press: {
    name: 'press$',
    group: 'Input',
    source: ['shared/mouse.ts', 'export function mouseMovesOf('],
  },
  touch: {
    name: 'touch$',
    group: 'Input',
    source: ['shared/touch.ts', 'export function gesturesOf(', 'function gestureAfter('],
  },
  move: { name: 'move$', group: 'Input', source: ['game.ts', 'readonly move$', '#take('] },
  content: cell('content$', 'readonly #content', 'readonly content$', 'lay('),
  mark: cell('mark$', 'readonly #mark', 'readonly mark$', 'setMark('),
  clicked: cell('clicked$', 'readonly #clicked', 'readonly clicked$', 'click('),
  outcome: cell('outcome$', 'readonly #outcome', 'readonly outcome$', 'end('),
  face: cell('face$', ...FACE),
  faces: { name: 'other face$', group: 'Board', source: ['cell.ts', ...FACE] },
  won: {
    name: 'won$',
    group: 'Board',
    source: ['outcome.ts', 'export function winOf(', 'export function outcomeOf('],
  },
  lost: {
    name: 'lost$',
    group: 'Board',
    source: ['outcome.ts', 'export function lossOf(', 'export function outcomeOf('],
  },
  status: { name: 'status$', group: 'Game', source: ['status.ts', 'export function statusOf('] },
  minesLeft: {
    name: 'minesLeft$',
    group: 'Game',
    source: ['status.ts', 'export function minesLeftOf('],
  },
  interval: { name: 'interval', group: 'Timer', source: ['timer.ts', 'export function ticksOf('] },
  ticks: { name: 'ticks$', group: 'Timer', source: ['timer.ts', 'export function ticksOf('] },
  seconds: { name: 'seconds$', group: 'Timer', source: ['timer.ts', 'export function secondsOf('] },
  turn: { name: 'turn$', group: 'Output', source: ['game.ts', 'readonly turn$', '#take('] },
  cue: {
    name: 'cue$',
    group: 'Output',
    source: ['shared/cues.ts', 'export function cuesOf('],
  },
};

export const LANE_IDS = Object.keys(LANES) as LaneId[];
