import {
  distinctUntilKeyChanged,
  merge,
  of,
  switchAll,
  switchMap,
  takeUntil,
  withLatestFrom,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindAll, bindLatest } from '../../model/binding.ts';
import { bindUnlessNull, endedGamesOf, reportErrors } from '../../model/shared/operators.ts';
import { filesOffered } from '../../view/replay/file-input.ts';
import { addAction } from '../../view/shared/slots.ts';
import type { ShownReplay, ReplayRequest } from '../services/between-features.ts';
import { lazy } from '../services/load.ts';
import type { Showing } from '../services/position.ts';
import type { WatchNeeds } from './watch.ts';

interface Needs extends WatchNeeds {
  readonly replayRequest$: Observable<ReplayRequest>;
  /** The replay on the board, or null. */
  readonly shownReplay$: Observable<ShownReplay | null>;
}

const importFiles = lazy(() => import('./files.ts'));
const importWatch = lazy(() => import('./watch.ts'));
const importShare = lazy(() => import('./share.ts'));

/** Files on the way in; watching and sharing on the way out. */
export function mountReplay(needs: Needs): Subscription {
  const { session, games, commands, load, messages, movedOn$ } = needs;
  const watch = (request: ReplayRequest): Observable<Showing> =>
    load(importWatch).pipe(
      takeUntil(movedOn$),
      switchMap(({ openReplay }) => openReplay(request, needs)),
      reportErrors((reason) => messages.warn(reason)),
    );
  const open = (files: File[]): Observable<Showing> =>
    load(importFiles).pipe(
      switchMap(({ openFiles }) => openFiles(files, needs)),
      switchMap((opened) => ('record' in opened ? watch(opened) : of(opened))),
    );
  // The daily board has a Share of its own, which keeps its mines secret.
  const share$ = games.current$.pipe(
    distinctUntilKeyChanged('daily'),
    bindLatest(({ daily }) => (daily ? undefined : addAction('Share', 'share'))),
  );
  const addButtons = (): Subscription => bindAll(addAction('Watch', 'watch'), share$.subscribe());

  const lastGame$ = commands
    .on('watch')
    .pipe(withLatestFrom(session.game$, (_, { record }) => ({ record, title: 'Your last game' })));
  const showing$ = merge(
    merge(needs.replayRequest$, lastGame$).pipe(switchMap(watch)),
    filesOffered().pipe(switchMap(open)),
  );

  return bindAll(
    endedGamesOf(session.game$).pipe(bindUnlessNull(addButtons)).subscribe(),
    // A replay or a position ends only when the next one has been accepted.
    showing$.pipe(switchAll()).subscribe(),
    commands
      .on('share')
      .pipe(
        switchMap(() => load(importShare).pipe(takeUntil(movedOn$))),
        withLatestFrom(needs.shownReplay$),
        bindLatest(([{ openShare }, shown]) => openShare(shown, needs)),
      )
      .subscribe(),
  );
}
