import { distinctUntilChanged, filter, map, merge, scan, type Observable } from 'rxjs';
import type { Game } from '../game.ts';
import { contains, indexOf, type Point } from '../grid.ts';
import type { Top } from '../trace/rows.ts';
import {
  afterAction,
  NOT_STEPPED,
  sheetOf,
  type Sheet,
  type ShownTrace,
  type StepAction,
  type Stepping,
} from '../trace/stepping.ts';
import { indexOfEvent, type Trace, type TraceEvent } from '../trace/trace.ts';
import { testOf } from './export.ts';
import { cellOf, guarded, hidesClues, keyOf, topsFor, type LaneEntry } from './lanes.ts';
import { noteOf, type Recording } from './recording.ts';

/** The slider's `to` counts moves. */
export type InspectorEvent =
  | StepAction
  | { readonly kind: 'jump'; readonly by: 1 | -1 }
  | { readonly kind: 'choose'; readonly point: Point }
  | { readonly kind: 'point-at'; readonly cell: number }
  | { readonly kind: 'follow' | 'show-hidden'; readonly isOn: boolean }
  | { readonly kind: 'live' | 'toggle-pointing' | 'export' | 'close-test' };

/** What is inspected. The inspector reads both, and writes to neither. */
export interface Inspected {
  readonly recording: Pick<Recording, 'trace'>;
  readonly game: Game;
}

/** What the inspector is told from outside. */
export interface Context extends Pick<ShownTrace, 'files'> {
  /** How many moves of a replay have been played. A live game has played them all. */
  readonly played: number;
  /** The lanes that are stepped through. */
  readonly shownLanes: readonly LaneEntry[];
}

/** While the cursor is null, it keeps up with the game. */
interface Choices extends Stepping {
  readonly cell: number;
  /** Whether the chosen cell is always that of the latest move. */
  readonly follows: boolean;
  readonly showsHidden: boolean;
  /** Whether the board is held still only until a cell has been picked on it. */
  readonly isPointing: boolean;
  /** The exported test, while it is open. */
  readonly test: string | null;
  readonly lastEvent: InspectorEvent | null;
}

/** All that the inspector shows at one time. While live, its `event` is the latest move's turn. */
export interface InspectorState extends Inspected, Choices, Sheet {
  readonly isLive: boolean;
  readonly hidesClues: boolean;
  /** How many moves the game has, also those beyond a live trace, which has only the nearest. */
  readonly moves: number;
}

type Known = Inspected & Context & Choices;

const NEAR_MOVES = 24;
const FIRST: Choices = {
  ...NOT_STEPPED,
  cell: 0,
  follows: true,
  showsHidden: false,
  isPointing: false,
  test: null,
  lastEvent: null,
};

/**
 * A trace with a cursor and a chosen cell. A state takes a walk of the trace, so it is not made as
 * the trace grows, but at each event and whenever `context$` emits.
 */
export function inspectionOf<C extends Context>(
  inspected: Inspected,
  event$: Observable<InspectorEvent>,
  context$: Observable<C>,
): Observable<InspectorState & C> {
  type State = (InspectorState & C) | null;
  const afterEvent = (event: InspectorEvent, state: State): State => {
    const changes = state && changesBy(event, state);
    return changes ? stateOf({ ...state, ...changes, lastEvent: event }) : state;
  };
  const inContext = (context: C, state: State): State =>
    stateOf({ ...inspected, ...FIRST, ...state, ...context });
  return merge(
    event$.pipe(map((event) => (state: State) => afterEvent(event, state))),
    context$.pipe(map((context) => (state: State) => inContext(context, state))),
  ).pipe(
    scan((state: State, change) => change(state), null),
    filter((state) => state !== null),
    distinctUntilChanged(),
  );
}

/** How many moves have changed the board by the cursor, or null while live. */
export function movesAtCursor({ trace, event, isLive }: InspectorState): number | null {
  return isLive || !event ? null : noteOf(event).moves - Number(isIn('move', trace, event));
}

/** The event of `turn$` in the same frame as this one, if that frame had a move. */
export function turnNear({ events }: Trace, { id, frame }: TraceEvent): TraceEvent | undefined {
  const from = indexOfEvent(events, id);
  for (const way of [1, -1]) {
    for (let at = from; events[at]?.frame === frame; at += way) {
      if (noteOf(events[at]!).turn) return events[at];
    }
  }
  return undefined;
}

/** What an event changes. Null if it changes nothing. */
function changesBy(event: InspectorEvent, known: Known & InspectorState): Partial<Choices> | null {
  const { game, cursor, isPointing, test } = known;
  const cell = chosenCell(known, known.recording.trace);
  // The lanes must not change under the cursor, so the cell stays as it is until live again.
  const select = (id: number | null): Partial<Choices> => ({ cursor: id, cell, isPointing: false });
  // A live state has only the nearest moves.
  const wholeState = (): InspectorState => (cursor === null ? stateOf(known, true) : known);
  const goTo = (find: (whole: InspectorState) => TraceEvent | undefined): Partial<Choices> =>
    select(find(wholeState())?.id ?? null);

  switch (event.kind) {
    case 'live':
      return cursor === null ? null : select(null);
    case 'jump':
      return goTo(({ trace, steps, place }) => {
        const isMove = (step: TraceEvent, at: number): boolean =>
          Math.sign(at - place) === event.by && isIn('move', trace, step);
        return event.by > 0 ? steps.find(isMove) : (steps.findLast(isMove) ?? steps[0]);
      });
    case 'toggle-pointing':
      // A live board is held still, so that a click picks a cell and makes no move.
      if (isPointing) return select(null);
      return { ...goTo(({ steps, place }) => steps[place]), isPointing: cursor === null };
    case 'point-at':
      return { ...(isPointing && select(null)), cell: event.cell, follows: false, test: null };
    case 'choose':
      if (!contains(game.field, event.point)) return null;
      return { cell: indexOf(game.field, event.point), follows: false, test: null };
    case 'follow':
      return { cell, follows: event.isOn, test: null };
    case 'show-hidden':
      return { showsHidden: event.isOn };
    case 'export':
      return { test: testOf(game.record, cell) };
    case 'close-test':
      return test === null ? null : { test: null };
    default: {
      const whole = wholeState();
      const { steps, trace, moves } = whole;
      if ('to' in event) {
        const turn = trace.events.find(
          (other) => noteOf(other).turn && noteOf(other).moves === event.to,
        );
        const step = steps[turn ? indexOfEvent(steps, turn.id) : 0];
        return select(event.to > moves ? null : (step?.id ?? null));
      }
      const from = cursor === null ? { ...whole, event: steps[whole.place] ?? null } : whole;
      const after = afterAction(from, event);
      return { ...after, ...select(after.cursor) };
    }
  }
}

function stateOf<K extends Known>(known: K, isWhole = known.cursor !== null): K & InspectorState {
  const { recording, game, cursor, played, showsHidden, shownLanes, toggled } = known;
  const whole = recording.trace;
  const last = whole.events.at(-1);
  const moves = last ? noteOf(last).moves : 0;
  const cell = chosenCell(known, whole);
  const trace = guarded(isWhole ? whole : near(whole, Math.min(played, moves)), game, showsHidden);
  const tops = topsFor(trace, shownLanes, cell).map((top) =>
    toggled.get(top.key) ? top : thinned(top, trace),
  );
  const isLive = cursor === null;
  const extra = { tops, isRealTime: true, isLive, hidesClues: hidesClues(game, showsHidden) };
  const sheet = sheetOf({ ...known, ...extra, trace, cell, moves });
  if (!isLive) return sheet;

  const isPlayed = (event: TraceEvent): boolean => noteOf(event).moves <= played;
  const isHeadline = (event: TraceEvent): boolean =>
    isPlayed(event) && (noteOf(event).turn !== undefined || isIn('game', trace, event));
  const place = sheet.steps.findLastIndex(isPlayed);
  return { ...sheet, place, event: trace.events.findLast(isHeadline) ?? null };
}

/** While live, a move costs the same at the end of a long game as at its start. */
function near(trace: Trace, move: number): Trace {
  // The start moves on in strides, because each time it does, every marble shifts and is laid out again.
  const [from, to] = [move - NEAR_MOVES - (move % NEAR_MOVES), move + NEAR_MOVES];
  const isHeld = trace.lanes.map(({ name = '' }) => /^(status|minesLeft|won|lost)\$$/.test(name));
  const held = new Map<number, TraceEvent>();
  const events = trace.events.filter((event) => {
    const { moves } = noteOf(event);
    if (moves >= from) return moves <= to;
    if (isHeld[event.lane]) held.set(event.lane, event);
    return false;
  });
  return { ...trace, events: [...held.values()].sort((a, b) => a.id - b.id).concat(events) };
}

/** While its lane is closed, the time between two moves is one step, and so is a finger's slide. */
function thinned(top: Top, { events }: Trace): Top {
  if (top.key !== 'seconds' && top.key !== 'touch') return top;
  const own = events.filter(({ lane, kind }) => kind === 'next' && top.lanes.includes(lane));
  const isSlide = (event?: TraceEvent): boolean => event?.value.includes("kind: 'move'") ?? false;
  const kept = new Set(
    top.key === 'seconds'
      ? new Map(own.map((event) => [noteOf(event).moves, event])).values()
      : own.filter(
          (event, at) => cellOf(event) !== null && !(isSlide(event) && isSlide(own[at - 1])),
        ),
  );
  return { ...top, accepts: (event) => kept.has(event) };
}

function chosenCell({ cursor, played, cell, follows }: Known, { events }: Trace): number {
  if (!follows || cursor !== null) return cell;
  for (let at = events.length - 1; at >= 0; at--) {
    const { turn, moves } = noteOf(events[at]!);
    if (turn && moves <= played && 'cell' in turn.move && turn.move.cell !== null)
      return turn.move.cell;
  }
  return cell;
}

function isIn(key: string, { lanes }: Trace, { lane }: TraceEvent): boolean {
  return lanes[lane]!.name !== undefined && keyOf(lanes[lane]!) === key;
}
