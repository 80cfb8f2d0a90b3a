import {
  filter,
  map,
  shareReplay,
  Subject,
  switchMap,
  take,
  tap,
  throwIfEmpty,
  withLatestFrom,
  type Observable,
  type Observer,
  type Subscription,
} from 'rxjs';
import { bindAll, bindLatest } from '../../model/binding.ts';
import type { Game } from '../../model/game.ts';
import type { Layout } from '../../model/minefield.ts';
import { rankableBoard, UNSENT } from '../../model/ranking/first-load.ts';
import { firstRevealOf } from '../../model/ranking/first-reveal.ts';
import type { Refusal } from '../../model/ranking/protocol.ts';
import { modeWith } from '../../model/shared/modes.ts';
import { setupOf } from '../../model/shared/preferences.ts';
import { mainPresetOf } from '../../model/shared/presets.ts';
import { isRanked } from '../../model/shared/what-counts.ts';
import { bindRankedSwitch, hasRanking } from '../../view/ranking/switch.ts';
import { switchRequests } from '../../view/shared/switch.ts';
import type { DailyRanking, ScoresTab } from '../services/between-features.ts';
import { lazy } from '../services/load.ts';
import type { Services } from '../services/services.ts';
import type { RankingNeeds } from './ranking.ts';

const importRanking = lazy(() => import('./ranking.ts'));

type Needs = RankingNeeds & { onTab: Observer<ScoresTab>; onDailyRanking: Observer<DailyRanking> };

/** The "Ranked" switch. The rest loads for a ranked game, a daily attempt, an unsent win or a sign-in. */
export function mountRanking(needs: Needs): Subscription {
  const { games, storage, layoutSources, load, messages, onTab, onDailyRanking } = needs;
  // For a player who is waiting: it fails at once, and the next subscriber tries again.
  const ranking$ = load(importRanking).pipe(
    throwIfEmpty(() => new Error('The ranking could not be loaded.')),
    map(({ createRanking }) => createRanking(needs)),
    shareReplay(1),
  );
  // The same, for work in the background, which can wait until the code arrives.
  const eventually$ = load(importRanking, { keepTrying: true }).pipe(switchMap(() => ranking$));
  const hasUnfinished =
    hasRanking() && (/\bstate=/.test(location.search) || storage.local(UNSENT).keys().length > 0);
  const needed$ = games.current$.pipe(
    filter(
      ({ game, standing }) =>
        hasUnfinished || isRanked(game) || (standing === 'daily' && hasRanking()),
    ),
  );

  const fallbacks = new Subject<Error>();
  const layoutFor = (game: Game, start: number): Observable<Layout> =>
    firstRevealOf(ranking$.pipe(switchMap((ranking) => ranking.layoutFor(game, start)))).pipe(
      tap((reveal) => {
        if (reveal.kind === 'waiting') messages.say('Waiting for the ranking…');
        if (reveal.kind !== 'ordinary') return;
        playOrdinary(game, start, needs);
        fallbacks.next(reveal.error);
      }),
      filter((reveal) => reveal.kind === 'ranked'),
      map(({ layout }) => layout),
    );
  const explain = ({ message, code = 'unavailable' }: Partial<Refusal>): Subscription => {
    const retract = messages.warn(`${message} This is an ordinary game, not a ranked one.`);
    const reached$ = eventually$.pipe(switchMap((ranking) => ranking.reached$));
    return reached$.subscribe(() => code === 'unavailable' && retract());
  };
  const page: ScoresTab['page'] = (category, dialog) =>
    ranking$.pipe(switchMap((ranking) => ranking.page(category, dialog)));

  if (hasRanking()) {
    onTab.next({ label: 'Ranking', page });
    onDailyRanking.next({
      result: (...args) => eventually$.pipe(switchMap(({ daily }) => daily.result(...args))),
      page: (...args) => eventually$.pipe(switchMap(({ daily }) => daily.page(...args))),
    });
  }
  return bindAll(
    bindSwitch(needs),
    needed$
      .pipe(
        switchMap(() => eventually$),
        take(1),
        bindLatest((ranking) => ranking.bind()),
      )
      .subscribe(),
    layoutSources.add('ranked', layoutFor),
    fallbacks.pipe(bindLatest(explain)).subscribe(),
  );
}

/** The switch shows whether the game on the board is ranked, and a press asks for another game. */
function bindSwitch({ session, games, messages }: Services): Subscription {
  const isOn$ = session.game$.pipe(
    switchMap((game) => game.practice$.pipe(map(() => isRanked(game)))),
  );
  const boardChanged$ = switchRequests('ranked').pipe(
    withLatestFrom(session.game$),
    switchMap(([ranked, { field, mode }]) =>
      games
        .choose({ board: rankableBoard(field), mode: modeWith(mode, { ranked }) })
        .pipe(filter(() => !mainPresetOf(field))),
    ),
  );
  return bindAll(
    bindRankedSwitch(isOn$),
    boardChanged$.subscribe(() => messages.say('Only the three classic boards are ranked.')),
  );
}

/** Makes the marks and the reveal on an ordinary game. The next game is a ranked one again. */
function playOrdinary(
  { field, mode, record }: Game,
  cell: number,
  { session, settings }: Services,
): void {
  session.start(
    setupOf({ ...settings.values, board: field, mode: modeWith(mode, { ranked: false }) }),
  );
  for (const move of [...record.moves, { kind: 'reveal', cell } as const]) session.play(move);
}
