import {
  catchError,
  defer,
  delay,
  EMPTY,
  groupBy,
  map,
  mergeMap,
  of,
  ReplaySubject,
  share,
  switchMap,
  take,
  tap,
  timer,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindLatest } from '../../model/binding.ts';
import type { Messages, Retract } from '../../view/shared/messages.ts';
import { commandButton } from '../../view/shared/slots.ts';

const FAILED = 'This part of the game could not be loaded. Check the connection.';
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 30_000;
/** Long enough for a move to be painted first. */
const AFTER_MOVE_MS = 200;

/** When to fetch what nearly every visit needs, if nothing has asked for it by then. */
export const AFTER_FIRST_LOAD_MS = 800;

type Importer<Module> = () => Promise<Module>;

/**
 * Names code to be loaded later: `const importHelp = lazy(() => import('./help.ts'))`. `load` knows
 * the module again by that constant. The call only saves writing out the module's type.
 */
export function lazy<Module>(importer: Importer<Module>): Importer<Module> {
  return importer;
}

interface Options {
  /** What the player is told. Null says nothing. */
  readonly failure?: string | null;
  /** For code that has no next use to wait for. */
  readonly keepTrying?: boolean;
}

/**
 * Emits code that is not part of the first load, at once if it is there already. After a failure
 * it tells the player and completes, and the next subscriber tries again.
 */
export type Load = <Module>(importer: Importer<Module>, options?: Options) => Observable<Module>;

export function createLoad(messages: Messages): Load {
  const loaded = new Map<Importer<unknown>, unknown>();
  const warnings = new Map<Importer<unknown>, Retract>();

  // Some browsers remember a failed import until the page is reloaded. The game is saved by then.
  const warn = (text: string): Retract =>
    messages.warn(`${text} `, commandButton('Reload', 'reload', { class: 'inline' }));

  return <Module>(importer: Importer<Module>, { failure = FAILED, keepTrying }: Options = {}) => {
    const attempt = (failures: number): Observable<Module> =>
      defer(() => (loaded.has(importer) ? of(loaded.get(importer) as Module) : importer())).pipe(
        catchError(() => {
          if (failure && failures === 0) warnings.set(importer, warn(failure));
          const waitMs = Math.min(FIRST_WAIT_MS * 2 ** failures, LONGEST_WAIT_MS);
          return keepTrying ? timer(waitMs).pipe(switchMap(() => attempt(failures + 1))) : EMPTY;
        }),
      );
    return attempt(0).pipe(
      tap((module) => {
        loaded.set(importer, module);
        warnings.get(importer)?.();
      }),
    );
  };
}

/** Fetches code soon after a first move or touch, so that its use need not wait for the network. */
export function preload(
  begun$: Observable<unknown>,
  load: Load,
  importer: Importer<unknown>,
): Subscription {
  return begun$
    .pipe(
      take(1),
      delay(AFTER_MOVE_MS),
      switchMap(() => load(importer, { failure: null })),
    )
    .subscribe();
}

/** Mounts the lazy half of a feature at the first request that finds its code, and hands it each one. */
export function mountOnRequest<Request, Module>(
  request$: Observable<Request>,
  module$: Observable<Module>,
  mount: (module: Module, request$: Observable<Request>) => Subscription,
): Subscription {
  // Requests that come during a download share it, and so keep their order.
  const shared$ = module$.pipe(share({ connector: () => new ReplaySubject(1) }));
  return request$
    .pipe(
      mergeMap((request) => shared$.pipe(map((module) => ({ request, module })))),
      // There is one module, and so one group: the requests, from the first on.
      groupBy(({ module }) => module, { element: ({ request }) => request }),
      bindLatest((group$) => mount(group$.key, group$)),
    )
    .subscribe();
}
