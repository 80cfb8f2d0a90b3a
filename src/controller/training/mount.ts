import { switchMap, type Observer, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { offerTutorial } from '../../view/training/offer.ts';
import type { ScoresTab } from '../services/between-features.ts';
import { lazy } from '../services/load.ts';
import type { Services } from '../services/services.ts';

interface Needs extends Services {
  readonly onTab: Observer<ScoresTab>;
}

const importTraining = lazy(() => import('./training.ts'));

/** Puzzles, the player's own mistakes, why games were lost, and the tutorial. */
export function mountTraining(needs: Needs): Subscription {
  const { session, links, load, storage, onTab } = needs;
  const dates = storage.local('marblesweeper/dates');
  const offer = bindAll(
    dates.get('welcomed') || storage.preferences.lastName() ? undefined : offerTutorial(),
  );
  const withdrawOffer = (): void => {
    if (!offer.closed) dates.set('welcomed', { version: 1, value: Date.now() });
    offer.unsubscribe();
  };
  onTab.next({
    label: 'Statistics',
    page: (category) =>
      load(importTraining).pipe(switchMap(({ causesPage }) => causesPage(category, needs))),
  });
  return bindAll(
    offer,
    // Whoever has won a game knows the moves.
    session.turn$.subscribe(({ status }) => status === 'won' && withdrawOffer()),
    links.on(['puzzle', 'ladder', 'mistakes', 'tutorial'], (link) =>
      load(importTraining).pipe(switchMap(({ openLink }) => openLink(link, withdrawOffer, needs))),
    ),
  );
}
