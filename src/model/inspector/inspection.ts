import {
  combineLatest,
  connect,
  distinctUntilChanged,
  scan,
  startWith,
  withLatestFrom,
  type Observable,
} from 'rxjs';
import type { Game } from '../game.ts';
import { contains, indexOf, type Point } from '../grid.ts';
import type { CursorMove } from '../marbles/workbench.ts';
import { bunchesOf } from './columns.ts';
import { testOf } from './export.ts';
import {
  cellOf,
  emissionsNear,
  indexOfMove,
  indexOfStep,
  NO_SECRETS,
  secretsOf,
  stepsOf,
  stepsOutside,
  type Secrets,
  type Step,
} from './steps.ts';
import type { Trace } from './trace.ts';

export type InspectorEvent =
  | ({ readonly kind: 'cursor' } & CursorMove)
  | { readonly kind: 'jump'; readonly by: 1 | -1 }
  /** A click on the marble that begins with this emission. */
  | { readonly kind: 'pick'; readonly id: number }
  | { readonly kind: 'choose'; readonly point: Point }
  | { readonly kind: 'point-at'; readonly cell: number }
  | { readonly kind: 'follow' | 'show-hidden'; readonly isOn: boolean }
  | { readonly kind: 'live' | 'toggle-pointing' | 'export' | 'close-test' };

/** What is inspected. The inspector reads both, and writes to neither. */
export interface Inspected {
  readonly trace: Trace;
  readonly game: Game;
}

/** What the inspector is told from outside. */
export interface Context {
  /** How many moves of a replay have been played. A live game has played them all. */
  readonly played: number;
  /** The keys of the lanes that are not stepped through. */
  readonly skippedLanes: ReadonlySet<string>;
}

interface Choices {
  /** The id of the emission under the cursor, or null to keep up with the game. */
  readonly cursor: number | null;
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

/** All that the inspector shows at one time. */
export interface InspectorState extends Inspected, Choices {
  /** While live, only those of the nearest moves. */
  readonly steps: readonly Step[];
  /** The same, with those of the skipped lanes. */
  readonly allSteps: readonly Step[];
  readonly place: number;
  readonly isLive: boolean;
  readonly secrets: Secrets;
}

type Known = Inspected & Context & Choices;

const FIRST: Choices = {
  cursor: null,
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
  return context$.pipe(
    connect((shared$) => {
      const choices$ = event$.pipe(
        withLatestFrom(shared$),
        scan((choices, [event, context]): Choices => {
          const changes = changesBy(event, { ...inspected, ...context, ...choices });
          return changes ? { ...choices, ...changes, lastEvent: event } : choices;
        }, FIRST),
        startWith(FIRST),
        distinctUntilChanged(),
      );
      return combineLatest([choices$, shared$], (choices, context) => ({
        ...context,
        ...stateOf({ ...inspected, ...context, ...choices }),
      }));
    }),
  );
}

/** How many moves have changed the board by the cursor, or null while live. */
export function movesAtCursor({ trace, cursor }: InspectorState): number | null {
  if (cursor === null) return null;
  const last = trace.emissions.findLast(({ id, cause }) => id <= cursor && cause !== null);
  return (last?.cause ?? 0) - Number(last?.lane === 'move');
}

/** What an event changes. Null if it changes nothing. */
function changesBy(event: InspectorEvent, known: Known): Partial<Choices> | null {
  const { game, cursor, isPointing, test } = known;
  const cell = chosenCell(known);
  // The lanes must not change under the cursor, so the cell stays as it is until live again.
  const select = (id: number | null): Partial<Choices> => ({ cursor: id, cell, isPointing: false });
  // Past the last step is live.
  const goTo = (placeIn: (whole: InspectorState) => number): Partial<Choices> => {
    const whole = stateOf(known, true);
    return select(whole.steps[Math.max(0, placeIn(whole))]?.id ?? null);
  };

  switch (event.kind) {
    case 'live':
      return cursor === null ? null : select(null);
    case 'cursor': {
      if ('by' in event) return goTo(({ place }) => place + event.by);
      // While live the slider counts only the nearest steps, but it stands for the whole game.
      const count = stateOf(known).steps.length;
      return goTo(({ steps: { length } }) =>
        event.to === count - 1 ? length - 1 : Math.round((event.to * length) / count),
      );
    }
    case 'jump':
      return goTo(({ steps, place }) => indexOfMove(steps, place, event.by));
    case 'pick': {
      const { steps, place, isLive } = stateOf(known);
      const bunches = bunchesOf(steps, isLive ? null : (steps[place] ?? null));
      const bunch = bunches.find(({ first }) => first.id === event.id);
      return bunch ? select(bunch.last.id) : null;
    }
    case 'toggle-pointing':
      // A live board is held still, so that a click picks a cell and makes no move.
      if (isPointing) return select(null);
      return { ...goTo(({ place }) => place), isPointing: cursor === null };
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
  }
}

function stateOf(known: Known, isWhole = known.cursor !== null): InspectorState {
  const { trace, game, cursor, played, showsHidden, skippedLanes } = known;
  const cell = chosenCell(known);
  const secrets = showsHidden ? NO_SECRETS : secretsOf(game, cell);
  const emissions = isWhole ? trace.emissions : emissionsNear(trace.emissions, played, cell);
  const allSteps = stepsOf(emissions, cell, secrets);
  const steps = stepsOutside(skippedLanes, allSteps);
  const now = steps.findLastIndex(({ cause }) => (cause ?? Infinity) <= played);
  const place = cursor === null ? Math.max(0, now) : indexOfStep(steps, cursor);
  return { ...known, steps, allSteps, place, cell, secrets, isLive: cursor === null };
}

function chosenCell({ trace, cursor, played, cell, follows }: Known): number {
  if (!follows || cursor !== null) return cell;
  const move = trace.emissions.findLast(
    (emission) =>
      emission.lane === 'move' && (emission.cause ?? 0) <= played && cellOf(emission) !== null,
  );
  return move ? cellOf(move)! : cell;
}
