import { EMPTY, map, switchMap, type Subscription } from 'rxjs';
import { bindAll } from '../../../model/binding.ts';
import type { Session } from '../../../model/session.ts';
import { bindUnlessNull } from '../../../model/shared/operators.ts';
import type { Messages } from '../../../view/shared/messages.ts';
import type { BrowserStorage } from './storage.ts';

const UNSAVED =
  'Marblesweeper cannot save your progress: storage is full or blocked. Export a backup under Scores.';

/** Runs the progress store once a feature has opened it, and warns while it cannot save. */
export function mountProgress(
  storage: BrowserStorage,
  session: Session,
  messages: Messages,
): Subscription {
  const isUnsaved$ = storage.progress$.pipe(switchMap((store) => store?.isUnsaved$ ?? EMPTY));
  // A new game clears the page's messages, so the warning is given again.
  const warning$ = isUnsaved$.pipe(
    switchMap((isUnsaved) => session.game$.pipe(map(() => (isUnsaved ? UNSAVED : null)))),
  );
  return bindAll(
    storage.progress$.pipe(bindUnlessNull((store) => store.bind())).subscribe(),
    warning$.pipe(bindUnlessNull((text) => messages.warn(text))).subscribe(),
  );
}
