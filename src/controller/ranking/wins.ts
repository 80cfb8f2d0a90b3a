import {
  catchError,
  distinctUntilChanged,
  EMPTY,
  endWith,
  filter,
  from,
  map,
  merge,
  mergeAll,
  mergeMap,
  of,
  share,
  skip,
  startWith,
  switchMap,
  takeUntil,
  tap,
  withLatestFrom,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindAll, bindLatest } from '../../model/binding.ts';
import type { Game } from '../../model/game.ts';
import { inRows } from '../../model/grid.ts';
import { publicNameOf, publicNameOrNone } from '../../model/ranking/name.ts';
import type { Place, RankingPage, Receipt, Submission } from '../../model/ranking/protocol.ts';
import { winNewsOf, type WinEvent, type WinNews } from '../../model/ranking/wins.ts';
import { reportErrors } from '../../model/shared/operators.ts';
import { isCountedWin, isRanked } from '../../model/shared/what-counts.ts';
import { showWinNews } from '../../view/ranking/notes.ts';
import { returnsToBoard } from '../../view/ranking/returns.ts';
import { askForName } from '../../view/ranking/unnamed.ts';
import { pageStates } from '../../view/shared/page.ts';
import type { Services } from '../services/services.ts';
import { openDatabase } from '../services/storage/database.ts';
import type { RankingApi } from './api.ts';
import type { Outbox, UnsentWin } from './outbox.ts';

interface Needs extends Services {
  readonly api: RankingApi;
  readonly outbox: Outbox;
}

/** How many games of the history are searched at a time. */
const BATCH = 50;

/** Keeps each ranked win, sends it once the player has agreed to a name, and says where it stands. */
export function bindWins(needs: Needs): Subscription {
  const { session, games, messages, results, outbox } = needs;
  const tickets = new WeakMap<Game, string | undefined>();
  const ticketOf = (game: Game): string | undefined => tickets.get(game);
  const namedLate$ = namedLateOf(needs).pipe(share());

  /** The name that was last saved for the ranking during this visit, until an erasure. */
  const agreedName$ = merge(
    results.on('named').pipe(filter(({ game, isAsked }) => isAsked && isRanked(game))),
    namedLate$,
    outbox.erased$.pipe(map(() => ({ name: '' }))),
  ).pipe(
    map(({ name }) => publicNameOrNone(name)),
    startWith(''),
  );
  const currentNews$ = session.game$.pipe(
    // A game that came back with a reload may have been won before this code arrived.
    switchMap((game) =>
      game.turn$.pipe(
        map(() => game),
        startWith(game),
      ),
    ),
    filter((game) => isCountedWin(game) && ticketOf(game) !== undefined),
    distinctUntilChanged(),
    withLatestFrom(agreedName$),
    mergeMap(([game, agreedName]) => newsOf(game, ticketOf(game)!, agreedName, needs)),
  );
  const leftByEarlierVisits$ = from(outbox.readAll()).pipe(
    mergeAll(),
    filter(({ name }) => name !== ''),
  );
  const earlierNews$ = merge(namedLate$, leftByEarlierVisits$).pipe(
    mergeMap((win) => outbox.deliver(win)),
    map((news) => ({ news, game: null })),
  );

  return bindAll(
    games.current$.subscribe(({ game, ticket }) => tickets.set(game, ticket)),
    merge(currentNews$, earlierNews$)
      .pipe(
        withLatestFrom(session.game$),
        bindLatest(([{ news, game }, current]) => showWinNews(news, game === current, messages)),
      )
      .subscribe(),
    namedLate$
      .pipe(
        mergeMap((win) =>
          from(renameInHistory(win, needs)).pipe(reportErrors((reason) => messages.warn(reason))),
        ),
      )
      .subscribe(),
    results
      .on('erased')
      .pipe(
        map(({ game }) => ticketOf(game)),
        filter(Boolean),
      )
      .subscribe((ticket) => outbox.discard(ticket)),
  );
}

/** Follows a win from its last move until it has arrived, or is left to wait for a name. */
function newsOf(
  game: Game,
  ticket: string,
  agreedName: string,
  { session, stage, storage, results, api, outbox }: Needs,
): Observable<{ news: WinNews; game: Game }> {
  const win = { ticket, name: '', record: game.record };
  const gone$ = session.game$.pipe(filter((other) => other !== game));
  const LEFT: WinEvent = { kind: 'left' };
  const event$ = merge(
    results.on('typed', 'named').pipe(
      filter((event) => event.game === game),
      map(
        (event) =>
          ({
            kind: event.kind === 'named' && event.isAsked ? 'saved' : 'typed',
            name: event.name,
          }) as const,
      ),
      startWith({ kind: 'typed', name: storage.preferences.lastName() } as const),
      tap(({ name }) => outbox.redraft(ticket, publicNameOrNone(name))),
    ),
    pageStates().pipe(
      filter((state) => state === 'left'),
      map(() => LEFT),
    ),
    outbox.removalOf(ticket).pipe(map((): WinEvent => ({ kind: 'withdrawn' }))),
  ).pipe(takeUntil(gone$), endWith(LEFT));

  // Others play on, so a rank is asked for again whenever the player comes back to it.
  const keepFresh = (news: WinNews): Observable<WinNews> =>
    news.kind !== 'ranked'
      ? of(news)
      : merge(returnsToBoard(stage.isLive$), outbox.erased$).pipe(
          switchMap(() => from(refresh(news.receipt, api)).pipe(catchError(() => EMPTY))),
          filter(() => stage.isLive),
          map((receipt): WinNews => (receipt ? { ...news, receipt } : { kind: 'withdrawn' })),
          takeUntil(gone$),
          startWith(news),
        );
  const backFromReplay$ = stage.isLive$.pipe(skip(1), filter(Boolean), takeUntil(gone$));

  outbox.keep(win);
  return winNewsOf(
    event$,
    (name) => name === agreedName || api.identity.isSignedIn,
    (name) => outbox.deliver({ ...win, name }).pipe(switchMap(keepFresh)),
  ).pipe(
    switchMap((news) =>
      backFromReplay$.pipe(
        startWith(null),
        map(() => ({ news, game })),
      ),
    ),
  );
}

/** Between games, asks about the wins that were left waiting, and emits those that get a name. */
function namedLateOf({ session, storage, messages, outbox }: Needs): Observable<Submission> {
  const ask = (win: UnsentWin): Observable<Submission> =>
    askForName(win, win.draft ?? storage.preferences.lastName()).pipe(
      tap((name) => name === null && outbox.discard(win.ticket)),
      filter((name) => name !== null),
      mergeMap((typed) =>
        of(typed).pipe(
          map(publicNameOf),
          reportErrors((reason) => messages.say(reason)),
        ),
      ),
      map((name) => ({ ...win, name })),
    );
  return session.game$.pipe(
    switchMap((game) => game.status$),
    switchMap((status) => (status === 'ready' || status === 'paused' ? outbox.wins$ : of([]))),
    map((wins) => wins.find(({ name }) => name === '')),
    distinctUntilChanged((before, after) => before?.ticket === after?.ticket),
    switchMap((win) => (win ? ask(win) : EMPTY)),
  );
}

/** Gives the name to this browser's own entry for the win: the ranked one on the same mines. */
async function renameInHistory({ name, record }: Submission, { storage }: Services): Promise<void> {
  const { history, savedGames } = openDatabase(storage);
  storage.preferences.write('name', name);
  await savedGames.moveClosedToHistory();
  for (const ids of inRows(await history.readIds(), BATCH)) {
    const entry = (await history.readEach((entry) => entry, ids)).find(
      ({ record: other }) => isRanked(other) && other.layout?.join() === record.layout?.join(),
    );
    if (entry) return history.rename(entry.id, name);
  }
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
