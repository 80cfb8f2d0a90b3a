import {
  filter,
  merge,
  Subject,
  switchMap,
  take,
  takeUntil,
  tap,
  type Observable,
  type Observer,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { bindOffer } from '../../view/training/offer.ts';
import type { ScoresTab } from '../services/between-features.ts';
import { lazy } from '../services/load.ts';
import type { Services } from '../services/services.ts';

interface Needs extends Services {
  readonly onTab: Observer<ScoresTab>;
}

const importTraining = lazy(() => import('./training.ts'));

/** Puzzles, the player's own mistakes, why games were lost, and the tutorial. */
export function mountTraining(needs: Needs): Subscription {
  const { session, links, load, storage, movedOn$, onTab } = needs;
  const dates = storage.local('marblesweeper/dates');
  const isNew = !dates.get('welcomed') && !storage.preferences.lastName();
  const tutorials = new Subject<void>();
  // Whoever has won a game knows the moves.
  const welcomed$ = merge(
    tutorials,
    session.turn$.pipe(filter(({ status }) => status === 'won')),
  ).pipe(
    take(1),
    tap(() => dates.set('welcomed', { version: 1, value: Date.now() })),
  );
  const open = (link: URLSearchParams): Observable<unknown> =>
    load(importTraining).pipe(
      takeUntil(movedOn$),
      tap(() => link.has('tutorial') && tutorials.next()),
      switchMap(({ openLink }) => openLink(link, needs)),
    );
  onTab.next({
    label: 'Statistics',
    page: (category) =>
      load(importTraining).pipe(switchMap(({ causesPage }) => causesPage(category, needs))),
  });
  return bindAll(
    isNew ? bindOffer(welcomed$) : undefined,
    links.on(['puzzle', 'mistakes', 'tutorial'], open),
    // Apart from those, so that the ladder opens over a puzzle and does not end it.
    links.on(['ladder'], open),
  );
}
