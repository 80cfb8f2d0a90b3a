// A cursor on a trace, which steps over a closed lane or into it.
import { map, merge, scan, filter, type Observable } from 'rxjs';
import { rowsOf, topsOf, type Row, type Top } from './rows.ts';
import { eventOf, indexOfEvent, type Trace, type TraceEvent } from './trace.ts';

export interface ShownTrace {
  readonly trace: Trace;
  /** The source of the trace's places, by path. */
  readonly files: Readonly<Record<string, string>>;
  /** By default the named lanes, or else every subscriber's. */
  readonly tops?: readonly Top[];
  /** The keys of the top lanes that are open at first, or all with their operators. */
  readonly open?: 'all' | readonly string[];
  /** Where the cursor starts, and a fault is marked. */
  readonly frame?: number;
  /** Whether frames are clicks and ticks, whose numbers mean nothing, and not virtual time. */
  readonly isRealTime?: boolean;
}

/** What the reader has done. */
export interface Stepping {
  /** The id of an event, or null for the last step. */
  readonly cursor: number | null;
  /** The rows that were opened or closed, by key. */
  readonly toggled: ReadonlyMap<string, boolean>;
}

export type StepAction =
  | { readonly kind: 'cursor'; readonly by: 1 | -1 }
  | { readonly kind: 'cursor'; readonly to: number }
  | { readonly kind: 'into' | 'out' }
  | { readonly kind: 'pick'; readonly id: number }
  | { readonly kind: 'toggle'; readonly key: string };

/** All that is drawn of a trace. */
export interface Sheet extends ShownTrace, Stepping {
  readonly rows: readonly Row[];
  /** The events that have a marble, and for each the rows that it is in. */
  readonly steps: readonly TraceEvent[];
  readonly rowsOfSteps: readonly (readonly Row[])[];
  /** The index of the last step at or before the cursor, or -1. */
  readonly place: number;
  /** The event at the cursor. As a cause, it may be in a lane that is closed. */
  readonly event: TraceEvent | null;
}

export const NOT_STEPPED: Stepping = { cursor: null, toggled: new Map([]) };
/** "All" goes no deeper than this. */
const DEEPEST = 3;

export function sheetOf<S extends ShownTrace & Stepping>(shown: S): S & Sheet {
  const { trace, tops = topsOf(trace), open = [], toggled, cursor } = shown;
  // What writes to a subject is another pipe, which waits to be asked for.
  const isOpenAtFirst = ({ key, depth, place, parent }: Row): boolean =>
    open === 'all'
      ? depth === 0 || (depth < DEEPEST && place?.kind !== 'subject')
      : !parent && open.includes(key);
  const rows = rowsOf(trace, tops, (row) => toggled.get(row.key) ?? isOpenAtFirst(row));

  const byLane = trace.lanes.map((): Row[] => []);
  for (const row of rows) for (const lane of row.lanes) byLane[lane]!.push(row);
  const [steps, rowsOfSteps]: [TraceEvent[], Row[][]] = [[], []];
  for (const event of trace.events) {
    if (byLane[event.lane]!.length === 0) continue;
    const holders = byLane[event.lane]!.filter((row) => holds(row, event));
    if (holders.length === 0) continue;
    steps.push(event);
    rowsOfSteps.push(holders);
  }
  const place = indexOfEvent(steps, cursor ?? Infinity);
  const event = eventOf(trace, cursor) ?? steps[place] ?? steps[0] ?? null;
  return { ...shown, rows, steps, rowsOfSteps, place, event };
}

function holds({ subscriptions, accepts }: Row, event: TraceEvent): boolean {
  const isOwn = subscriptions?.has(event.subscription) ?? !event.kind.endsWith('subscribe');
  return isOwn && (accepts?.(event) ?? true);
}

/** Past the last step, the cursor is null. */
export function afterAction(sheet: Sheet, action: StepAction): Stepping {
  const { cursor, toggled, rows, steps, rowsOfSteps, place, event } = sheet;
  const at = (index: number): Stepping => ({
    toggled,
    cursor: steps[Math.max(0, index)]?.id ?? null,
  });
  const having = (row: Row | undefined, isOpen: boolean): Stepping => ({
    cursor,
    toggled: row ? new Map(toggled).set(row.key, isOpen) : toggled,
  });
  const stepOn = (from: Stepping): Stepping =>
    afterAction(sheetOf({ ...sheet, ...from }), { kind: 'cursor', by: 1 });

  switch (action.kind) {
    case 'cursor':
      if ('to' in action) return at(action.to);
      return at(action.by < 0 && event !== steps[place] ? place : place + action.by);
    case 'pick':
      return { toggled, cursor: action.id };
    case 'toggle': {
      const row = rows.find(({ key }) => key === action.key);
      return having(row, !row?.isOpen);
    }
    case 'into': {
      // At the end there is no next step, so it is the last that is gone into.
      const next = Math.min(place + 1, steps.length - 1);
      const row = rowsOfSteps[next]?.findLast(({ isOpen }) => isOpen === false);
      return stepOn({
        ...having(row, true),
        cursor: next > place ? cursor : (steps[next - 1]?.id ?? -1),
      });
    }
    case 'out': {
      const row = rowsOfSteps[place]?.findLast(({ parent }) => parent)?.parent;
      return row ? stepOn({ ...having(row, false), cursor: event!.id - 1 }) : having(row, false);
    }
  }
}

/** A new trace keeps what was opened. A new `frame` or `open` starts the reader afresh. */
export function sheetsOf(
  shown$: Observable<ShownTrace>,
  action$: Observable<StepAction>,
): Observable<Sheet> {
  const show = (shown: ShownTrace, before: Sheet | null): Sheet => {
    const isSame =
      before && before.frame === shown.frame && String(before.open) === String(shown.open);
    if (isSame && (shown.frame === undefined || before.trace === shown.trace)) {
      // In real time the trace only grows, and a tick must not take the reader's place away.
      const isKept = shown.isRealTime
        ? eventOf(shown.trace, before.cursor)
        : before.trace === shown.trace;
      const cursor = isKept ? before.cursor : null;
      return sheetOf({ ...shown, cursor, toggled: before.toggled });
    }
    const sheet = sheetOf({ ...shown, ...NOT_STEPPED, ...(isSame && { toggled: before.toggled }) });
    const first = sheet.steps.find(({ frame }) => frame >= (shown.frame ?? Infinity));
    return first ? sheetOf({ ...sheet, cursor: first.id }) : sheet;
  };
  return merge(
    shown$.pipe(map((shown) => (sheet: Sheet | null) => show(shown, sheet))),
    action$.pipe(
      map(
        (action) => (sheet: Sheet | null) =>
          sheet && sheetOf({ ...sheet, ...afterAction(sheet, action) }),
      ),
    ),
  ).pipe(
    scan((sheet: Sheet | null, change) => change(sheet), null),
    filter((sheet) => sheet !== null),
  );
}
