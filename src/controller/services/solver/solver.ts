import {
  map,
  ReplaySubject,
  shareReplay,
  switchMap,
  tap,
  throwIfEmpty,
  type Observable,
} from 'rxjs';
import { lazy, type Load } from '../load.ts';
import type { SolverClient } from './client.ts';
import { SOLVER_FAILED } from './failure.ts';

const importClient = lazy(() => import('./client.ts'));

export interface Solver extends Pick<SolverClient, 'ask' | 'follow'> {
  /** The client, once there is one. */
  readonly client$: Observable<SolverClient>;
}

/** Hands each question to the client, whose code comes with the first one. */
export function createSolver(load: Load, startWorker?: () => Worker): Solver {
  const made = new ReplaySubject<SolverClient>();
  const loaded$ = load(importClient, { failure: null }).pipe(
    throwIfEmpty(() => new Error(SOLVER_FAILED)),
    map(({ SolverClient }) => new SolverClient(startWorker)),
    tap((client) => made.next(client)),
    shareReplay(1),
  );
  return {
    client$: made,
    ask: (...question) => loaded$.pipe(switchMap((client) => client.ask(...question))),
    follow: (...question) => loaded$.pipe(switchMap((client) => client.follow(...question))),
  };
}
