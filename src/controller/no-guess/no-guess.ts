import {
  filter,
  map,
  noop,
  shareReplay,
  switchMap,
  takeUntil,
  tap,
  timer,
  type Observable,
} from 'rxjs';
import type { Game } from '../../model/game.ts';
import { pointOf } from '../../model/grid.ts';
import type { Layout } from '../../model/minefield.ts';
import { reportErrors } from '../../model/shared/operators.ts';
import { PRESETS } from '../../model/shared/presets.ts';
import { readRequest } from '../../model/solver/no-guess/request.ts';
import { showProgress } from '../../view/no-guess/progress.ts';
import type { Services } from '../services/services.ts';

/** A shorter wait than this shows no progress bar. */
const SLOW_MS = 400;
const ANY_START = { start: { column: 0, row: 0 }, seed: 0 };

/** Before the first click: throws for a board that is too dense, or else warms the worker up. */
export function prepare({ field }: Game, { solver }: Services): Observable<unknown> {
  readRequest({ ...field, ...ANY_START });
  // Whatever else is wrong will be reported at the first click, if it is still wrong then.
  return solver.ask('generate', { ...PRESETS.intermediate, ...ANY_START }).pipe(reportErrors(noop));
}

/** A board that logic alone clears from `start`, unless the player cancels. */
export function layoutFor(
  { field, random }: Game,
  start: number,
  { solver, messages }: Services,
): Observable<Layout> {
  const seed = Math.floor(random() * 2 ** 53);
  const report$ = solver
    .follow('generate', { ...field, start: pointOf(field, start), seed })
    .pipe(shareReplay({ bufferSize: 1, refCount: true }));
  const share$ = report$.pipe(map((report) => ('progress' in report ? report.progress : 1)));
  const cancel$ = timer(SLOW_MS).pipe(
    tap(() => messages.announce('Making a no-guess board.')),
    switchMap(() => showProgress(share$)),
  );
  return report$.pipe(
    filter((report) => 'answer' in report),
    map(({ answer }) => answer),
    takeUntil(cancel$),
  );
}
