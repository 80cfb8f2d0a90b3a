import {
  exhaustMap,
  filter,
  from,
  map,
  merge,
  noop,
  share,
  switchMap,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Game } from '../../model/game.ts';
import type { Layout } from '../../model/minefield.ts';
import { rankableBoard, UNSENT } from '../../model/ranking/first-load.ts';
import { rankedLayout, type Account } from '../../model/ranking/protocol.ts';
import { winNewsOf, type WinNews } from '../../model/ranking/wins.ts';
import type { Category } from '../../model/records/category.ts';
import type { Naming } from '../../model/records/name.ts';
import { endedGamesOf, reportErrors } from '../../model/shared/operators.ts';
import { isCountedWin } from '../../model/shared/standing.ts';
import { showWinNews } from '../../view/ranking/notes.ts';
import { connectionChanges } from '../../view/ranking/switch.ts';
import type { Dialog } from '../../view/shared/dialog.ts';
import { Quarantine } from '../services/storage/quarantine.ts';
import { RankingApi } from './api.ts';
import { Identity } from './identity.ts';
import { Outbox } from './outbox.ts';
import { rankingPage, type PageNeeds } from './page.ts';
import { finishSignIn, signIn } from './sign-in.ts';
import { TicketPool } from './tickets.ts';

export interface RankingNeeds extends PageNeeds {
  readonly naming$: Observable<Naming>;
  readonly erased$: Observable<Game>;
}

/** Ranked play: it lays each game's mines from a ticket, and sends in the wins that get a name. */
export class Ranking {
  readonly subscription: Subscription;

  readonly #needs: RankingNeeds;
  readonly #api: RankingApi;
  readonly #pool: TicketPool;
  readonly #tickets = new WeakMap<Game, string>();
  /** Until this settles, the browser's secret may be about to change. */
  readonly #signIn: Promise<Account | null>;

  constructor(needs: RankingNeeds) {
    const { session, stage, storage, commands, messages, naming$, erased$ } = needs;
    const warn = (reason: string): unknown => messages.warn(reason);
    const quarantine = new Quarantine(storage);
    this.#needs = needs;
    this.#api = new RankingApi(new Identity(storage, quarantine));
    this.#pool = new TicketPool(this.#api);
    this.#signIn = finishSignIn(this.#api);

    const signedIn$ = from(this.#signIn).pipe(
      filter((account) => account !== null),
      reportErrors(warn),
      share(),
    );
    const wake$ = merge(connectionChanges().pipe(filter(Boolean)), signedIn$);
    const outbox = new Outbox(this.#api, storage.local(UNSENT), quarantine, wake$);
    const win$ = endedGamesOf(session.game$).pipe(
      filter((game) => game !== null && isCountedWin(game) && this.#tickets.has(game)),
      map((game) => ({ game: game!, ticket: this.#tickets.get(game!)! })),
    );
    const news$ = winNewsOf({
      win$,
      naming$,
      erased$,
      liveGame$: stage.liveGame$,
      deliver: (submission) => outbox.deliver(submission),
    });

    this.subscription = bindAll(
      signedIn$.subscribe((account) => this.#showSignedIn(account)),
      merge(news$, outbox.deliverUnsent()).subscribe((news: WinNews) =>
        showWinNews(news, news.game === session.game, messages),
      ),
      commands
        .on('sign-in')
        .pipe(exhaustMap(() => from(signIn(this.#api)).pipe(reportErrors(warn))))
        .subscribe(),
    );
  }

  /** Gets a ticket ready for a game that has just begun. */
  async prepare(): Promise<void> {
    await this.#signIn.catch(noop);
    await this.#pool.fill();
  }

  /** The mines of the next ticket. */
  async layoutFor(game: Game, start: number): Promise<Layout> {
    const { id, seed } = await this.#pool.take();
    this.#tickets.set(game, id);
    return rankedLayout(game.field, start, seed);
  }

  /** The "Ranking" page of "Scores". */
  page(category: Category, dialog: Dialog): Observable<Node> {
    return from(this.#signIn.catch(noop)).pipe(
      switchMap(() => rankingPage(category, dialog, this.#api, this.#needs)),
    );
  }

  #showSignedIn({ label }: Account): void {
    const { session, settings, games, messages } = this.#needs;
    settings.change({ mode: 'ranked' });
    if (session.game.status === 'ready')
      games.startNew({ board: rankableBoard(session.game.field) });
    messages.say(label ? `You are signed in as ${label}.` : 'You are signed in.');
  }
}
