import { fromEvent, Subject } from 'rxjs';
import type { Category } from '../../model/archive/category.ts';
import { reasonOf } from '../../model/archive/format.ts';
import type { Game } from '../../model/game.ts';
import { layMines, type Layout } from '../../model/minefield.ts';
import { mainPresetOf, PRESETS } from '../../model/boards/presets.ts';
import { rankedLayout } from '../../model/ranking/deal.ts';
import type { Ticket } from '../../model/ranking/protocol.ts';
import type { Dialog } from '../../view/dialogs/dialog.ts';
import type { App } from '../app/app.ts';
import { draftsPocket } from '../storage/journal.ts';
import { finishSignIn, needsSignIn, offerSignIn } from './sign-in.ts';
import { TicketStock } from './tickets.ts';
import { sendWins } from './wins.ts';

/** Ranked play: it deals each game from a ticket, and sends in the wins that are given a name. */
export class Ranking {
  readonly #app: App;
  readonly #stock = new TicketStock();
  readonly #tickets = new WeakMap<Game, Ticket>();
  readonly #signIns = new Subject<void>();
  /** Until this settles, the browser's secret may be about to change. */
  readonly #arrival: Promise<void>;

  constructor(app: App) {
    this.#app = app;
    this.#arrival = this.#welcome().catch((error) => app.messages.warn(reasonOf(error)));

    sendWins(app, (game) => (game.practice ? undefined : this.#tickets.get(game)), this.#signIns);
  }

  /** Gets a ticket ready for a game that has just begun. */
  async prepare(game: Game): Promise<void> {
    await this.#arrival;
    await this.#stock.fill().catch((error) => {
      if (this.#app.session.game !== game || game.status !== 'ready') return;
      this.#app.settings.change({ mode: 'classic' });
      // A stored game may be on its way back, and gives up if this one is replaced.
      // Then the first reveal replaces it.
      if (draftsPocket.keys().length === 0) this.#makeOrdinary(game);
      this.#explain(error);
    });
  }

  /** The mines of the next ticket. Without one, the reveal goes to an ordinary game instead. */
  async deal(game: Game, start: number): Promise<Layout | null> {
    const { session, inputs } = this.#app;
    if (game.practice) return layMines(game.field, start, game.rules.firstClick, inputs.random);
    try {
      const ticket = await this.#stock.take();
      this.#tickets.set(game, ticket);
      return rankedLayout(game.field, start, ticket.seed);
    } catch (error) {
      if (session.game !== game) return null;
      this.#makeOrdinary(game);
      session.play({ kind: 'reveal', cell: start });
      this.#explain(error);
      return null;
    }
  }

  /** The "Ranking" page of "Scores". */
  async render(category: Category, dialog: Dialog): Promise<Node> {
    const { rankingPage } = await import('./page.ts');
    await this.#arrival;
    return rankingPage(this.#app, category, dialog);
  }

  #makeOrdinary({ field, record }: Game): void {
    this.#app.settings.change({ mode: 'classic' });
    this.#app.game.newGame(field);
    for (const mark of record.moves) this.#app.session.play(mark);
  }

  #explain(error: unknown): void {
    const { messages } = this.#app;
    if (needsSignIn(error))
      return offerSignIn(messages, 'This game is not ranked. To be ranked, sign in.');
    const text = `${reasonOf(error)} This is an ordinary game, not a ranked one.`;
    messages.warn(text);
    fromEvent(window, 'online', { once: true }).subscribe(() => messages.retract(text));
  }

  async #welcome(): Promise<void> {
    const account = await finishSignIn();
    if (!account) return;
    const { session, settings, game, messages } = this.#app;
    this.#signIns.next();
    settings.change({ mode: 'ranked' });
    const { field, status } = session.game;
    if (status === 'ready') game.newGame(mainPresetOf(field) ? field : PRESETS.beginner);
    messages.say(account.label ? `You are signed in as ${account.label}.` : 'You are signed in.');
  }
}
