import {
  combineLatest,
  distinctUntilChanged,
  distinctUntilKeyChanged,
  EMPTY,
  endWith,
  filter,
  from,
  map,
  merge,
  mergeAll,
  mergeMap,
  noop,
  of,
  share,
  shareReplay,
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
import { publicNameOf, publicNameOrNone } from '../../model/ranking/name.ts';
import type { Receipt } from '../../model/ranking/protocol.ts';
import { winNewsOf, type Consent, type WinEvent, type WinNews } from '../../model/ranking/wins.ts';
import type { OpenGame } from '../../model/shared/open-games.ts';
import { reportErrors } from '../../model/shared/operators.ts';
import { isRanked } from '../../model/shared/what-counts.ts';
import { showWinNews } from '../../view/ranking/notes.ts';
import { erasures, returnsToBoard } from '../../view/ranking/returns.ts';
import { askForName } from '../../view/ranking/unnamed.ts';
import { pageStates } from '../../view/shared/page.ts';
import type { Services } from '../services/services.ts';
import { openDatabase } from '../services/storage/database.ts';
import type { RankingApi } from './api.ts';
import type { Outbox, UnsentWin } from './outbox.ts';
import { asksForName } from '../../model/shared/wins.ts';

type Needs = Services & { readonly api: RankingApi; readonly outbox: Outbox };

const LEFT: WinEvent = { kind: 'left' };
/** The Ranked switch asks for a ranking. Playing the daily board does not, so it always waits for Save. */
const NO_CONSENT: Consent = { agreedName: '', isSignedIn: false };

/** Keeps each ranked win, sends it once the player has agreed to a name, and says where it stands. */
export function bindWins(needs: Needs): Subscription {
  const { session, games, storage, results, messages, api, outbox } = needs;
  const namedLate$ = namedLateOf(needs).pipe(share());

  /** The name that was last saved for the ranking during this visit, until any tab erases one. */
  const agreedName$ = merge(
    results.on('named').pipe(filter(({ game, isAsked }) => isAsked && isRanked(game))),
    namedLate$,
    erasures().pipe(map(() => ({ name: '' }))),
  ).pipe(
    map(({ name }) => publicNameOrNone(name)),
    startWith(''),
  );
  const consent$ = combineLatest({
    agreedName: agreedName$,
    isSignedIn: api.identity.isSignedIn$,
  }).pipe(shareReplay({ bufferSize: 1, refCount: true }));
  // A game may have been won before this code arrived, and a daily one gets its ticket afterwards.
  const win$ = merge(session.turn$, games.current$.pipe(distinctUntilKeyChanged('ticket'))).pipe(
    withLatestFrom(games.current$, (_, open) => open),
    filter((open) => asksForName(open) && open.ticket !== undefined),
    distinctUntilKeyChanged('game'),
  );
  const draft$ = results.on('typed', 'named').pipe(
    withLatestFrom(win$),
    filter(([typed, win]) => typed.game === win.game),
  );
  const currentNews$ = win$.pipe(
    mergeMap((win) => newsOf(win, win.daily ? of(NO_CONSENT) : consent$, needs)),
  );
  const fromEarlierVisits$ = from(outbox.readAll()).pipe(
    mergeAll(),
    filter(({ name }) => name !== ''),
  );
  const earlierNews$ = merge(namedLate$, fromEarlierVisits$).pipe(
    mergeMap((win) => outbox.deliver(win)),
    map((news) => ({ news, game: null })),
  );

  return bindAll(
    outbox.bind(),
    // Into the outbox first, with what the name box holds.
    win$.subscribe((win) =>
      outbox.keep({ ...unsentOf(win), draft: publicNameOrNone(storage.preferences.lastName()) }),
    ),
    draft$.subscribe(([{ name }, { ticket = '' }]) =>
      outbox.redraft(ticket, publicNameOrNone(name)),
    ),
    // An agreement lasts from one win to the next.
    consent$.subscribe(),
    merge(currentNews$, earlierNews$)
      .pipe(
        withLatestFrom(session.game$),
        bindLatest(([{ news, game }, current]) =>
          showWinNews(news, game === current, !isRanked(current), messages),
        ),
      )
      .subscribe(),
    namedLate$
      .pipe(
        mergeMap((win) =>
          renameLocally(win, needs).catch(({ message }: Error) => messages.warn(message)),
        ),
      )
      .subscribe(),
    results
      .on('erased')
      .pipe(withLatestFrom(games.current$))
      .subscribe(([, { ticket }]) => ticket && outbox.discard(ticket)),
  );
}

function unsentOf({ game, id, daily, ticket = '' }: OpenGame): UnsentWin {
  // The history keeps no name for a daily game.
  return { ticket, name: '', record: game.record, entry: daily ? undefined : id };
}

/** Follows a win from its last move until it has arrived, or is left to wait for a name. */
function newsOf(
  open: OpenGame,
  consent$: Observable<Consent>,
  { session, stage, storage, results, api, outbox }: Needs,
): Observable<{ news: WinNews; game: Game }> {
  const [{ game }, win] = [open, unsentOf(open)];
  const gone$ = session.game$.pipe(filter((other) => other !== game));
  const event$ = merge(
    results.on('typed', 'named').pipe(
      filter((event) => event.game === game),
      startWith({ name: storage.preferences.lastName() }),
      map(({ name, isAsked }: { name: string; isAsked?: boolean }): WinEvent => ({
        kind: isAsked ? 'saved' : 'typed',
        name,
      })),
    ),
    pageStates().pipe(mergeMap((page) => (page === 'left' ? [LEFT] : []))),
    outbox.removalOf(win.ticket).pipe(map((): WinEvent => ({ kind: 'withdrawn' }))),
  ).pipe(takeUntil(gone$), endWith(LEFT));

  const receiptOf = (result: number): Promise<{ receipt?: Receipt }> =>
    api.ask('GET', `results/${result}/receipt`);
  // Others play on, so a rank is asked for again whenever the player comes back to it.
  const keepFresh = (news: WinNews): Observable<WinNews> =>
    news.kind !== 'ranked'
      ? of(news)
      : merge(returnsToBoard(stage.isLive$), erasures()).pipe(
          switchMap(() => from(receiptOf(news.receipt.id)).pipe(reportErrors(noop))),
          map(({ receipt }): WinNews => (receipt ? { ...news, receipt } : { kind: 'withdrawn' })),
          withLatestFrom(stage.isLive$),
          mergeMap(([fresh, isLive]) => (isLive ? [fresh] : [])),
          takeUntil(gone$),
          startWith(news),
        );
  // A replay takes the message away, so it is said again afterwards.
  const shown$ = stage.isLive$.pipe(skip(1), filter(Boolean), takeUntil(gone$), startWith(null));

  return winNewsOf(event$, consent$, (name, receipt) =>
    outbox.deliver({ ...win, name }, receipt).pipe(switchMap(keepFresh)),
  ).pipe(switchMap((news) => shown$.pipe(map(() => ({ news, game })))));
}

/** Between games, asks about the wins that were left waiting, and emits those that get a name. */
function namedLateOf({ session, storage, messages, outbox }: Needs): Observable<UnsentWin> {
  const ask = (win: UnsentWin): Observable<UnsentWin> =>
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

/** Gives the name to this browser's own entry for the win, and offers it from now on. */
async function renameLocally({ name, entry }: UnsentWin, { storage }: Services): Promise<void> {
  const { history, savedGames } = openDatabase(storage);
  storage.preferences.write('name', name);
  await savedGames.moveClosedToHistory();
  if (entry) await history.rename(entry, name);
}
