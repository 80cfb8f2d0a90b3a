import { exhaustMap, noop, startWith, switchMap, tap, type Observable, ignoreElements } from 'rxjs';
import type { EvictionView } from '../../view/scores/eviction.ts';
import type { Dialog } from '../../view/shared/dialog.ts';
import type { EvictionGuard } from '../services/storage/eviction.ts';

/** Shows how safe the games are, and asks the browser to keep them when the player wishes. */
export function showEviction(
  view: EvictionView,
  dialog: Dialog,
  eviction: EvictionGuard,
): Observable<never> {
  view.showLastBackup(eviction.lastBackup);
  return view.ask$.pipe(
    exhaustMap(() => eviction.askToPersist().catch(noop)),
    tap((isGranted) =>
      dialog.say(
        isGranted
          ? 'The browser agreed.'
          : 'The browser said no. It may agree once the game is installed or bookmarked.',
      ),
    ),
    startWith(null),
    switchMap(() => eviction.isPersistent()),
    tap((isPersistent) => view.showPersistence(isPersistent)),
    ignoreElements(),
  );
}
