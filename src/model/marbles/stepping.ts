// One cursor for a run's marbles and for the lanes of operators that open under them.
import { filter, map, merge, scan, type Observable } from 'rxjs';
import type { Top } from '../trace/rows.ts';
import { afterAction, sheetOf, type Sheet, type StepAction } from '../trace/stepping.ts';
import type { Trace } from '../trace/trace.ts';
import type { Files } from './program.ts';
import { differenceOf, stepsOf, type Result, type Step } from './result.ts';

export interface ShownRun {
  readonly result: Result;
  /** The source of the trace's places, by path. */
  readonly files: Files;
  /** Whether the operators' lanes are open at first. */
  readonly isOpen?: boolean;
  /** Where the cursor starts: after so many marbles, or at the first difference. */
  readonly step?: number | null | 'difference';
}

export type RunAction =
  StepAction | { readonly kind: 'go-to'; readonly line: string; readonly index: number };

/** A place for the cursor: a marble of the test, or an event in an open lane. */
interface Stop {
  /** How many of the test's marbles have been emitted. */
  readonly step: number;
  /** The id of the trace's event. */
  readonly id: number;
  readonly frame: number;
  readonly marble?: Step;
}

/** All that is drawn of a run. */
export interface RunSheet extends ShownRun {
  readonly sheet: Sheet;
  readonly stops: readonly Stop[];
  /** Null while there is no cursor, and the whole run is drawn. */
  readonly stop: Stop | null;
  /** How many stops lie at or before the cursor. */
  readonly place: number;
}

const START: Stop = { step: 0, id: -1, frame: -1 };
const NO_TRACE: Trace = { lanes: [], events: [], counts: [], dropped: 0 };

/** A new run keeps the lanes that were opened. */
export function runSheetsOf(
  shown$: Observable<ShownRun>,
  action$: Observable<RunAction>,
): Observable<RunSheet> {
  type Change = (run: RunSheet | null) => RunSheet | null;
  return merge(
    shown$.pipe(
      map(
        (shown): Change =>
          (run) =>
            showing(shown, run),
      ),
    ),
    action$.pipe(
      map(
        (action): Change =>
          (run) =>
            run && after(action, run),
      ),
    ),
  ).pipe(
    scan((run: RunSheet | null, change) => change(run), null),
    filter((run) => run !== null),
  );
}

function showing(shown: ShownRun, before: RunSheet | null): RunSheet {
  const { result, step } = shown;
  const run = drawn(shown, before?.sheet.toggled ?? new Map(), null);
  if (step === null || step === undefined) return run;
  if (step !== 'difference') return at(run, run.stops.find((stop) => stop.step === step) ?? START);

  const difference = differenceOf(result);
  if (!difference) return run;
  const wrong = difference.line.actual[difference.index];
  const until = run.stops.filter(({ frame }) => frame <= difference.frame);
  return at(run, until.find(({ step }) => step === wrong?.step) ?? until.at(-1) ?? START);
}

function after(action: RunAction, run: RunSheet): RunSheet {
  const { result, sheet, stops, stop, place } = run;
  switch (action.kind) {
    case 'cursor': {
      // With no cursor yet, forwards begins at the first marble and backwards at the last.
      const from = stop ? place : 'by' in action && action.by > 0 ? 0 : Infinity;
      const isBetween = stop && place > 0 && !isSameStop(stop, stops[place - 1]!);
      const to = 'to' in action ? action.to : from + (isBetween && action.by < 0 ? 0 : action.by);
      return at(run, stops[Math.min(to, stops.length) - 1] ?? START);
    }
    case 'go-to': {
      const marble = result.lines.find(({ key }) => key === action.line)?.actual[action.index];
      return at(run, stops.find(({ step }) => step === marble?.step) ?? stop);
    }
    case 'pick': {
      const { id } = action;
      const frame = sheet.trace.events.find((event) => event.id === id)?.frame ?? 0;
      const step = stops.findLast((other) => other.id <= id)?.step ?? 0;
      return at(run, stops.find((other) => other.id === id) ?? { step, id, frame });
    }
    case 'toggle':
      return drawn(run, afterAction(sheet, action).toggled, stop);
    case 'into': {
      const from = stop ? run : at(run, START);
      const opened = drawn(from, afterAction(from.sheet, action).toggled, from.stop);
      return after({ kind: 'cursor', by: 1 }, opened);
    }
    case 'out': {
      const { toggled, cursor } = afterAction(sheet, action);
      const closed = drawn(run, toggled, stop);
      const isMoved = stop && cursor !== null && cursor !== sheet.cursor;
      return isMoved ? after({ kind: 'pick', id: cursor }, closed) : closed;
    }
  }
}

function at(run: RunSheet, stop: Stop | null): RunSheet {
  return drawn(run, run.sheet.toggled, stop);
}

function drawn(shown: ShownRun, toggled: Sheet['toggled'], stop: Stop | null): RunSheet {
  const { result, files, isOpen } = shown;
  const { trace = NO_TRACE, ids = [] } = result.traced ?? {};
  const tops = result.lines.flatMap(({ key, name, lane }): Top[] =>
    lane !== undefined && trace.lanes[lane] ? [{ key, name, lanes: [lane] }] : [],
  );
  const cursor = stop?.id ?? null;
  const sheet = sheetOf({
    trace,
    files,
    tops,
    open: isOpen ? 'all' : [],
    toggled,
    cursor,
  } as const);

  const marbles = stepsOf(result).map((marble, index): Stop => {
    return { step: index + 1, id: ids[index] ?? Infinity, frame: marble.frame, marble };
  });
  const inside = sheet.steps
    .filter(({ id }, index) => !ids.includes(id) && sheet.rowsOfSteps[index]![0]!.depth > 0)
    .map(({ id, frame }) => ({ id, frame, step: marbles.findLastIndex((at) => at.id < id) + 1 }));
  const stops = [...marbles, ...inside].sort(inOrder);
  const place = stop ? stops.findLastIndex((other) => inOrder(other, stop) <= 0) + 1 : stops.length;
  return { ...shown, sheet, stops, stop, place };
}

function inOrder(a: Stop, b: Stop): number {
  return a.step - b.step || (a.id === b.id ? 0 : a.id - b.id);
}

function isSameStop(a: Stop, b: Stop): boolean {
  return inOrder(a, b) === 0;
}
