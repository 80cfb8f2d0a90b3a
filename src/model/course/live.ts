// What goes between the page and a student's code that runs live, beside the editor.
import { catchError, map, of, scan, switchMap, type Observable } from 'rxjs';
import * as v from 'valibot';
import { elements, type MirrorEvent } from '../marbles/mirror.ts';
import { logs, postedTrace, problem, problemOf } from '../marbles/reports.ts';
import type { Layer } from '../shared/map/flow.ts';
import type { Trace } from '../trace/trace.ts';
import { ANSWER } from './exercise.ts';

export interface LiveStart {
  readonly type: 'start';
  readonly exercise: string;
  readonly columns: number;
  readonly seed: number;
}
export type LiveRequest = LiveStart | MirrorEvent;

const live = v.object({ elements, logs, trace: postedTrace, problem: v.nullable(problem) });
export type Snapshot = v.InferOutput<typeof live>;
/** With the code that it is of. */
export type Live = Snapshot & { readonly code: string };

const NOT_RUNNING: Live = {
  code: '',
  elements: [],
  logs: [],
  trace: { lanes: [], events: [], counts: [], dropped: 0 },
  problem: null,
};

/**
 * Runs each code afresh. Code that cannot run leaves the last picture under its problem, so that
 * the page does not jump at each half-typed line.
 */
export function livesOf(
  code$: Observable<string>,
  run: (code: string) => Observable<unknown>,
): Observable<Live> {
  return code$.pipe(
    switchMap((code) =>
      run(code).pipe(
        map((posted): Partial<Live> => ({ ...v.parse(live, posted), code })),
        catchError((error) => of({ problem: problemOf(error) })),
      ),
    ),
    scan((before: Live, change) => ({ ...before, ...change }), NOT_RUNNING),
  );
}

/** The student's streams and all that they subscribed to. The outermost get names, and so lanes at the top. */
export function ownPartOf(trace: Trace): Trace {
  const isOwn: boolean[] = [];
  const lanes = trace.lanes.map((lane) => {
    const { place, parent, name } = lane;
    const [isWritten, isInside] = [place.file === ANSWER, isOwn[parent ?? -1] ?? false];
    isOwn.push(isWritten || isInside || name !== undefined);
    const isTop = isWritten && !isInside && place.kind !== 'subject';
    return isTop ? { ...lane, name: name ?? `${place.label || place.name}:${place.line}` } : lane;
  });
  const events = trace.events.filter(({ lane }) => isOwn[lane]);
  const counts = trace.counts.filter(({ place }) => place.file === ANSWER);
  return { ...trace, lanes, events, counts };
}

/** In a program of one file, a line belongs to the layer that was last named above it. */
export function layerAt(code: string, line: number): Layer {
  const above = code.split('\n').slice(0, line).join('\n');
  const names = [...above.matchAll(/^(?:\/\/|class) (model|view|controller)\b|\bmountCell\b/gim)];
  return (names.at(-1)?.[1]?.toLowerCase() ?? 'controller') as Layer;
}
