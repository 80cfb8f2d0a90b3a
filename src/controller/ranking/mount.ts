import {
  EMPTY,
  filter,
  map,
  merge,
  Subject,
  switchMap,
  take,
  takeUntil,
  throwIfEmpty,
  timer,
  type Observable,
  type Observer,
  type Subscription,
} from 'rxjs';
import { bindAll, bindLatest } from '../../model/binding.ts';
import type { Game } from '../../model/game.ts';
import type { Layout } from '../../model/minefield.ts';
import { rankableBoard, UNSENT } from '../../model/ranking/first-load.ts';
import { reportErrors } from '../../model/shared/operators.ts';
import { mainPresetOf } from '../../model/shared/presets.ts';
import { isRanked } from '../../model/shared/standing.ts';
import {
  connectionChanges,
  explainOrdinaryGame,
  isRankingAvailable,
  RankedSwitch,
} from '../../view/ranking/switch.ts';
import type { ScoresTab } from '../services/between-features.ts';
import { lazy } from '../services/load.ts';
import type { Ranking, RankingNeeds } from './ranking.ts';

type Needs = RankingNeeds & { readonly onTab: Observer<ScoresTab> };

/** A first click may be waiting. */
const CODE_TIMEOUT_MS = 4000;

const importRanking = lazy(() => import('./ranking.ts'));

/** The "Ranked" switch. The rest loads for a ranked game, an unsent result or a sign-in. */
export function mountRanking(needs: Needs): Subscription {
  const { session, storage, games, layoutSources, load, messages, onTab } = needs;
  const view = new RankedSwitch();
  const refusals = new Subject<Error>();
  let ranking: Ranking | undefined;
  const ranking$ = load(importRanking).pipe(map(({ Ranking }) => (ranking ??= new Ranking(needs))));
  const page: ScoresTab['page'] = (category, dialog) =>
    ranking$.pipe(
      throwIfEmpty(notLoaded),
      switchMap((ranking) => ranking.page(category, dialog)),
    );

  const change$ = merge(
    session.game$.pipe(switchMap((game) => game.practice$)),
    connectionChanges(),
  );
  const available$ = change$.pipe(filter(isRankingAvailable), take(1));
  const hasUnfinished = (): boolean =>
    /\bstate=/.test(location.search) || storage.local(UNSENT).keys().length > 0;

  /** Swaps an unstarted ranked game for an ordinary one with the same marks. */
  const makeOrdinary = ({ field, record }: Game): void => {
    games.startNew({ board: field, mode: 'classic' });
    for (const mark of record.moves) session.play(mark);
  };
  const prepare = (game: Game): Observable<unknown> =>
    ranking$.pipe(
      switchMap((ranking) => ranking.prepare()),
      reportErrors((_, error) => {
        if (game.status !== 'ready') return;
        needs.settings.change({ mode: 'classic' });
        // A stored game may be on its way back, and gives up if this one is replaced.
        // Then the first reveal replaces it.
        if (storage.savedGames.keys().length === 0) makeOrdinary(game);
        refusals.next(error);
      }),
    );
  // Without a ticket, or the code to fetch one, the reveal goes to an ordinary game instead.
  const layoutFor = (game: Game, start: number): Observable<Layout> =>
    ranking$.pipe(
      takeUntil(timer(CODE_TIMEOUT_MS)),
      throwIfEmpty(notLoaded),
      switchMap((ranking) => ranking.layoutFor(game, start)),
      reportErrors((_, error) => {
        makeOrdinary(game);
        session.play({ kind: 'reveal', cell: start });
        refusals.next(error);
      }),
    );

  return bindAll(
    view.isOn$
      .pipe(
        switchMap((isOn) => {
          const { field } = session.game;
          // The switch stays as it was unless the game changes.
          view.show(session.game);
          const choices = {
            board: rankableBoard(field),
            mode: isOn ? 'ranked' : 'classic',
          } as const;
          return games.choose(choices).pipe(filter(() => !mainPresetOf(field)));
        }),
      )
      .subscribe(() => messages.say('Only the three classic boards are ranked.')),
    change$.subscribe(() => view.show(session.game)),
    layoutSources.add('ranked', (game, start) => (isRanked(game) ? layoutFor(game, start) : null)),
    session.game$.pipe(switchMap((game) => (isRanked(game) ? prepare(game) : EMPTY))).subscribe(),
    refusals.pipe(bindLatest((error) => explainOrdinaryGame(error, messages))).subscribe(),
    session.turn$
      .pipe(filter(({ effect }) => effect.kind === 'refused' && effect.reason === 'ranked'))
      .subscribe(() => messages.say('A ranked game cannot be paused.')),
    available$.subscribe(() => onTab.next({ label: 'Ranking', page })),
    available$
      .pipe(
        filter(hasUnfinished),
        switchMap(() => load(importRanking, { keepTrying: true })),
        switchMap(() => ranking$),
      )
      .subscribe(),
    () => ranking?.subscription.unsubscribe(),
  );
}

function notLoaded(): Error {
  return new Error('The ranking could not be loaded.');
}
