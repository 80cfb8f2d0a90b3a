import {
  catchError,
  EMPTY,
  filter,
  from,
  map,
  merge,
  mergeMap,
  of,
  startWith,
  switchMap,
  takeUntil,
  tap,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindAll, bindLatest } from '../../model/binding.ts';
import type { Game } from '../../model/game.ts';
import { publicNameOf } from '../../model/ranking/name.ts';
import type { Place, RankingPage, Receipt, Submission } from '../../model/ranking/protocol.ts';
import { winNewsOf, type RankedWin, type WinNews } from '../../model/ranking/wins.ts';
import type { Naming } from '../../model/records/name.ts';
import { endedGamesOf, reportErrors } from '../../model/shared/operators.ts';
import { isCountedWin } from '../../model/shared/what-counts.ts';
import { showWinNews } from '../../view/ranking/notes.ts';
import { returnsToBoard } from '../../view/ranking/returns.ts';
import { askForName } from '../../view/ranking/unnamed.ts';
import type { Services } from '../services/services.ts';
import type { RankingApi } from './api.ts';
import type { Outbox, Outcome } from './outbox.ts';

export interface WinsNeeds extends Services {
  readonly naming$: Observable<Naming>;
  readonly erased$: Observable<Game>;
}

interface Parts {
  readonly api: RankingApi;
  readonly outbox: Outbox;
  readonly tickets: WeakMap<Game, string>;
}

/** Keeps each ranked win, sends it once it has a name, and says where it stands. */
export function bindWins({ api, outbox, tickets }: Parts, needs: WinsNeeds): Subscription {
  const { session, stage, messages, naming$, erased$ } = needs;
  const win$ = endedGamesOf(session.game$).pipe(
    filter((game) => game !== null && isCountedWin(game) && tickets.has(game)),
    map((game): RankedWin => ({ game: game!, ticket: tickets.get(game!)! })),
    tap(({ game, ticket }) => outbox.keep({ ticket, name: '', record: game.record })),
  );
  /** Others play on, so a rank is asked for again whenever the player comes back to it. */
  const keepFresh = (outcome: Outcome): Observable<Outcome> =>
    outcome.kind !== 'ranked'
      ? of(outcome)
      : returnsToBoard(stage.isLive$).pipe(
          switchMap(() => from(refresh(outcome.receipt, api)).pipe(catchError(() => EMPTY))),
          filter(() => stage.isLive),
          map((receipt): Outcome => (receipt ? { ...outcome, receipt } : { kind: 'erased' })),
          takeUntil(
            session.game$.pipe(filter((game) => tickets.get(game) !== outcome.submission.ticket)),
          ),
          startWith(outcome),
        );
  const news$ = winNewsOf({
    win$,
    naming$,
    erased$,
    liveGame$: stage.liveGame$,
    deliver: (submission) => outbox.deliver(submission).pipe(switchMap(keepFresh)),
  });
  const namedLate$ = namedLateOf(outbox, needs).pipe(mergeMap((win) => outbox.deliver(win)));

  return bindAll(
    merge(news$, namedLate$, outbox.deliverUnsent())
      .pipe(bindLatest((news: WinNews) => showWinNews(news, news.game === session.game, messages)))
      .subscribe(),
    erased$.subscribe((game) => tickets.has(game) && outbox.discard(tickets.get(game)!)),
  );
}

/** Between games, asks about the wins that were left without a name, and emits those that get one. */
function namedLateOf(
  outbox: Outbox,
  { session, storage, messages }: Services,
): Observable<Submission> {
  const ask = (win: Submission): Observable<Submission> =>
    askForName(win, storage.preferences.lastName()).pipe(
      tap((name) => name === null && outbox.discard(win.ticket)),
      filter((name) => name !== null),
      mergeMap((typed) =>
        of(typed).pipe(
          map(publicNameOf),
          reportErrors((reason) => messages.say(reason)),
        ),
      ),
      tap((name) => storage.preferences.write('name', name)),
      map((name) => ({ ...win, name })),
    );
  return session.game$.pipe(
    switchMap((game) => game.status$),
    switchMap((status) => (status === 'ready' || status === 'paused' ? outbox.unnamed$ : of([]))),
    switchMap(([win]) => (win ? ask(win) : EMPTY)),
  );
}

/** The receipt with today's places, or null if the player is no longer in the ranking. */
async function refresh(receipt: Receipt, api: RankingApi): Promise<Receipt | null> {
  const placeIn = async (period: string): Promise<Place | null> => {
    const { own, players } = await api.ask<RankingPage>(
      'GET',
      `rankings/${receipt.preset}?period=${period}`,
    );
    const entry = own.find(({ name }) => name === receipt.name);
    return entry ? { rank: entry.rank, players, bestMs: entry.timeMs } : null;
  };
  const [all, week] = await Promise.all([placeIn('all'), placeIn('week')]);
  return all && { ...receipt, all, week };
}
