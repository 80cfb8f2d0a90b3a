import { merge, of, switchMap, take, timer, type Observable, type Subscription } from 'rxjs';
import { bindAll, bindLatest } from '../../model/binding.ts';
import { savesOf } from '../../model/saves/saves.ts';
import { pageStates } from '../../view/shared/page.ts';
import { lazy } from '../services/load.ts';
import { Autosave } from './autosave.ts';
import type { PersistenceNeeds } from './persistence.ts';

/** How long the first board may wait for a stored game. */
const RESUME_TIMEOUT_MS = 1000;
/** With nothing to resume, IndexedDB is not needed until there is a move to keep. */
const AFTER_FIRST_LOAD_MS = 800;

const importPersistence = lazy(() => import('./persistence.ts'));

/** Saves every game as it is played, and brings one back after a reload. */
export function mountSaves(needs: PersistenceNeeds): Subscription {
  const { session, games, storage, load, results, onResumed } = needs;
  const autosave = new Autosave(needs);
  const fresh = session.game;
  const mayResume = autosave.storedStates().some((state) => state !== 'closed');
  const after = (waitMs: number): Observable<unknown> => (waitMs > 0 ? timer(waitMs) : of(null));
  const needed$ = merge(
    after(mayResume ? 0 : AFTER_FIRST_LOAD_MS),
    session.turn$,
    results.imported$,
  );

  // All that must not be lost is written here, with no code to wait for.
  return bindAll(
    storage.locks.markOpen(autosave.page),
    savesOf(games.all$, pageStates()).subscribe(([open, state]) => {
      autosave.opened.set(open.game, open);
      autosave.write(open.game, state);
    }),
    results.on('named').subscribe(({ game, name }) => {
      storage.preferences.write('name', name);
      autosave.write(game, 'closed', name);
    }),
    after(mayResume ? RESUME_TIMEOUT_MS : 0).subscribe(() => onResumed.next()),
    needed$
      .pipe(
        take(1),
        switchMap(() => load(importPersistence, { keepTrying: true })),
        bindLatest(({ persist }) => persist(autosave, fresh, needs)),
      )
      .subscribe(),
  );
}
