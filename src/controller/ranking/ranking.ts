import {
  combineLatest,
  defaultIfEmpty,
  defer,
  exhaustMap,
  filter,
  from,
  of,
  shareReplay,
  switchMap,
  tap,
  withLatestFrom,
  type Observable,
  type Observer,
  type Subscription,
} from 'rxjs';
import { bindAll, bindLatest } from '../../model/binding.ts';
import type { Game } from '../../model/game.ts';
import type { Layout } from '../../model/minefield.ts';
import { rankableBoard } from '../../model/ranking/first-load.ts';
import { rankedLayout } from '../../model/ranking/protocol.ts';
import { ticketProblemsOf } from '../../model/ranking/readiness.ts';
import { modeWith, switchesOf } from '../../model/shared/modes.ts';
import { bindUnlessNull, reportErrors } from '../../model/shared/operators.ts';
import { isRanked } from '../../model/shared/what-counts.ts';
import { showTicketProblem } from '../../view/ranking/notes.ts';
import { hasRanking } from '../../view/ranking/switch.ts';
import type { DailyRanking, ReplayRequest, ScoresTab } from '../services/between-features.ts';
import type { Services } from '../services/services.ts';
import { RankingApi } from './api.ts';
import { dailyRankingOf } from './daily.ts';
import { identityIn } from './identity.ts';
import { Outbox } from './outbox.ts';
import { rankingPage } from './page.ts';
import { finishSignIn, signIn } from './sign-in.ts';
import { ticketsOf } from './tickets.ts';
import { bindWins } from './wins.ts';

export type RankingNeeds = Services & { readonly onReplayRequest: Observer<ReplayRequest> };

interface Ranking {
  /** Keeps tickets ready, sends in wins and signs players in, until the subscription ends. */
  bind(): Subscription;
  /** The mines of the next ticket. */
  layoutFor(game: Game, start: number): Observable<Layout>;
  /** The "Ranking" page of "Scores". */
  readonly page: ScoresTab['page'];
  readonly daily: DailyRanking;
  /** Each time that the server answers. */
  readonly reached$: Observable<unknown>;
}

/** All of ranked play that needs the server. Making it starts nothing. */
export function createRanking(needs: RankingNeeds): Ranking {
  const { session, games, settings, storage, commands, solver, messages } = needs;
  const warn = (reason: string): unknown => messages.warn(reason);
  const api = new RankingApi(identityIn(storage));
  const tickets = ticketsOf(api);
  const parts = { ...needs, api, outbox: new Outbox(api, storage) };

  // Until this has emitted, the browser's secret may be about to change.
  const account$ = defer(() => finishSignIn(api)).pipe(
    reportErrors(warn),
    defaultIfEmpty(null),
    shareReplay(1),
  );
  const signedIn$ = account$.pipe(filter(Boolean), withLatestFrom(session.game$));
  const problem$ = ticketProblemsOf(() => account$.pipe(switchMap(() => tickets.peek$)), api.wake$);
  const ticketProblem$ = session.game$.pipe(
    switchMap((game) =>
      combineLatest([game.status$, game.practice$]).pipe(
        switchMap(([status]) => (isRanked(game) && status === 'ready' ? problem$ : of(null))),
      ),
    ),
  );

  return {
    reached$: api.reached$,
    daily: dailyRankingOf(parts),
    bind: () =>
      bindAll(
        signedIn$.subscribe(([{ label }, { status, field, mode }]) => {
          settings.change({ mode: modeWith(mode, { ranked: true }) });
          if (status === 'ready') games.startNew({ board: rankableBoard(field) });
          messages.say(label ? `You are signed in as ${label}.` : 'You are signed in.');
        }),
        ticketProblem$
          .pipe(bindUnlessNull((problem) => showTicketProblem(problem, messages)))
          .subscribe(),
        account$.pipe(bindLatest(() => bindWins(parts))).subscribe(),
        session.turn$
          .pipe(filter(({ effect }) => effect.kind === 'refused' && effect.reason === 'ranked'))
          .subscribe(() => messages.say('A ranked game cannot be paused.')),
        commands
          .on('sign-in')
          .pipe(exhaustMap(() => from(signIn(api)).pipe(reportErrors(warn))))
          .subscribe(),
      ),
    layoutFor(game, start) {
      const { field, mode } = game;
      // After an outage the next game is ranked again. On a site with no ranking, none can be.
      if (!hasRanking()) settings.change({ mode: modeWith(mode, { ranked: false }) });
      return tickets.take$.pipe(
        tap(({ id }) => games.update(game, { ticket: id })),
        switchMap(({ seed }) =>
          switchesOf(mode).noGuess
            ? solver.ask('rankedNoGuessLayout', field, start, seed)
            : of(rankedLayout(field, start, seed)),
        ),
      );
    },
    page: (category, dialog) =>
      account$.pipe(switchMap(() => rankingPage(category, dialog, parts))),
  };
}
