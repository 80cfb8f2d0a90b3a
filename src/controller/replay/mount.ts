import {
  map,
  merge,
  switchMap,
  withLatestFrom,
  type Observable,
  type Observer,
  type Subscription,
} from 'rxjs';
import { bindAll, bindLatest } from '../../model/binding.ts';
import { bindUnlessNull, endedGamesOf, reportErrors } from '../../model/shared/operators.ts';
import { filesOffered } from '../../view/replay/file-input.ts';
import { addAction } from '../../view/shared/slots.ts';
import type { ShownReplay, ReplayRequest } from '../services/between-features.ts';
import { lazy } from '../services/load.ts';
import type { FilesNeeds } from './files.ts';
import type { Watch } from './watch.ts';

interface Needs extends FilesNeeds {
  readonly replayRequest$: Observable<ReplayRequest>;
  /** The replay on the board, or null. */
  readonly shownReplay$: Observable<ShownReplay | null>;
  readonly onShownReplay: Observer<ShownReplay | null>;
}

const importFiles = lazy(() => import('./files.ts'));
const importWatch = lazy(() => import('./watch.ts'));
const importShare = lazy(() => import('./share.ts'));

/** Files on the way in; watching and sharing on the way out. */
export function mountReplay(needs: Needs): Subscription {
  const { session, commands, load, messages } = needs;
  const warn = (reason: string): unknown => messages.warn(reason);
  const open = (files: File[]): Observable<ReplayRequest> =>
    load(importFiles).pipe(
      switchMap(({ openFiles }) => openFiles(files, needs)),
      reportErrors(warn),
    );
  const watch = (request: ReplayRequest): Observable<Watch> =>
    load(importWatch).pipe(
      switchMap(({ prepare }) => prepare(request, needs)),
      reportErrors(warn),
    );
  const addButtons = (): Subscription =>
    bindAll(addAction('Watch', 'watch'), addAction('Share', 'share'));

  const lastGame$ = commands
    .on('watch')
    .pipe(map(() => ({ record: session.game.record, title: 'Your last game' })));
  const request$ = merge(needs.replayRequest$, lastGame$, filesOffered().pipe(switchMap(open)));
  const replay$ = request$.pipe(switchMap(watch));

  return bindAll(
    endedGamesOf(session.game$).pipe(bindUnlessNull(addButtons)).subscribe(),
    // One replay at a time: the next one ends the one before.
    replay$.pipe(bindLatest((show) => show(needs.onShownReplay))).subscribe(),
    commands
      .on('share')
      .pipe(
        switchMap(() => load(importShare)),
        withLatestFrom(needs.shownReplay$),
        bindLatest(([{ openShare }, shown]) => openShare(shown, needs)),
      )
      .subscribe(),
  );
}
