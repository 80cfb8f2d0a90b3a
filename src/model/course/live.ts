// What goes between the page and a student's code that runs live, beside the editor.
import { catchError, map, of, scan, switchMap, type Observable } from 'rxjs';
import * as v from 'valibot';
import { elements, type MirrorEvent } from '../marbles/mirror.ts';
import { problem, problemOf } from '../marbles/reports.ts';

export interface LiveStart {
  readonly type: 'start';
  readonly exercise: string;
  readonly columns: number;
  readonly seed: number;
}
export type LiveRequest = LiveStart | MirrorEvent;

const live = v.object({ elements, problem: v.nullable(problem) });
export type Live = v.InferOutput<typeof live>;

export const NOT_RUNNING: Live = { elements: [], problem: null };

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
        map((posted): Partial<Live> => v.parse(live, posted)),
        catchError((error) => of({ problem: problemOf(error) })),
      ),
    ),
    scan((before: Live, change) => ({ ...before, ...change }), NOT_RUNNING),
  );
}
