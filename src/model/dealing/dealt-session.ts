import {
  defer,
  exhaustMap,
  filter,
  map,
  Subject,
  switchMap,
  take,
  tap,
  type Observable,
} from 'rxjs';
import type { Game, Inputs } from '../game.ts';
import type { Layout } from '../minefield.ts';
import type { Move } from '../move.ts';
import type { Mode, Setup } from '../record.ts';
import { Session } from '../session.ts';

/**
 * Finds the layout for a game whose first reveal is at `start`, which may take a while.
 * Completing without one drops that reveal. It must not throw.
 */
type Dealer = (game: Game, start: number) => Observable<Layout>;

/**
 * A session whose games can have their mines laid by somebody else: the solver, or a server.
 * The first reveal, a, waits for the deal. A second one, b, would be blind, and is dropped.
 *
 *     reveals   -a-b----b
 *     deal$      ----d
 *     played    -----a--b
 */
export class DealtSession extends Session {
  readonly #deals = new Subject<Observable<{ layout: Layout; move: Move }>>();
  readonly #dealers = new Map<Mode, Dealer>();
  readonly #misdeals = new Subject<void>();

  /** Each time that a dealer gives up or is cancelled, so that the first reveal is dropped. */
  readonly misdeal$ = this.#misdeals.asObservable();

  constructor(first: Setup, inputs: Inputs) {
    super(first, inputs);
    this.game$
      .pipe(
        switchMap(() => this.#deals.pipe(exhaustMap((deal$) => deal$.pipe(take(1))))),
        // The player may have flagged that very cell in the meantime.
        filter(({ move }) => this.game.needsMines(move)),
      )
      .subscribe(({ layout, move }) => {
        this.game.board.lay(layout);
        this.game.play(move);
      });
  }

  setDealer(mode: Mode, dealer: Dealer): void {
    this.#dealers.set(mode, dealer);
  }

  override play(move: Move): void {
    const { game } = this;
    const dealer = this.#dealers.get(game.mode);
    if (!dealer || !game.needsMines(move)) return super.play(move);
    // Once there is a layout, nobody listens for the end.
    const layout$ = defer(() => dealer(game, move.cell)).pipe(
      tap({ complete: () => this.#misdeals.next() }),
    );
    this.#deals.next(layout$.pipe(map((layout) => ({ layout, move }))));
  }
}
