import {
  distinctUntilKeyChanged,
  EMPTY,
  filter,
  switchMap,
  take,
  tap,
  type Observable,
  type Observer,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Game } from '../../model/game.ts';
import type { Setup } from '../../model/record.ts';
import type { Session } from '../../model/session.ts';
import { isDailySized } from '../../model/shared/daily-field.ts';
import { switchesOf } from '../../model/shared/modes.ts';
import { setupOf, type Preferences, type Settings } from '../../model/shared/preferences.ts';
import { noGuessProblem, sameField } from '../../model/shared/presets.ts';
import { isRankRunning } from '../../model/shared/what-counts.ts';
import type { Confirmation } from '../../view/shared/dialog.ts';
import type { Messages } from '../../view/shared/messages.ts';
import { ask, LEAVING_RANKED } from './ask-first.ts';
import { Games } from './games.ts';
import type { Load } from './load.ts';

interface Needs {
  readonly session: Session;
  readonly settings: Settings;
  readonly load: Load;
  readonly messages: Messages;
  readonly movedOn: Observer<void>;
}

type Choices = Partial<Pick<Preferences, 'board' | 'mode'>>;

/** Adds the player's choice of the next game, and the questions that come before leaving this one. */
export class GamesWithChoices extends Games {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    super(needs.session);
    this.#needs = needs;
  }

  /** New games also follow the board and the mode of a game that the player went back to. */
  override follow(): Subscription {
    const returned$ = this.current$.pipe(
      distinctUntilKeyChanged('game'),
      filter(({ hasReturned = false }) => hasReturned),
    );
    return bindAll(
      super.follow(),
      returned$.subscribe(({ game }) => this.nextSetup({ mode: game.mode })),
    );
  }

  /**
   * Makes these changes to the settings, and gives the game that they then ask for. The player has
   * moved on by choosing it, so whatever is still loading is dropped.
   */
  nextSetup({ board, mode }: Choices = {}): Setup {
    const { session, settings, movedOn } = this.#needs;
    movedOn.next();
    const [{ game }, chosen] = [session, settings.values];
    // The board in play becomes the default for New game, unless it is the daily board.
    const isKept = sameField(chosen.board, game.field) || isDailySized(game);
    settings.change({
      mode: mode ?? chosen.mode,
      board: board ?? (isKept ? chosen.board : game.field),
    });
    return setupOf(settings.values);
  }

  /** Starts a game without asking. For a choice of the player's, use `choose`. */
  startNew(choices?: Choices): void {
    this.#needs.session.start(this.nextSetup(choices));
  }

  /** Starts a game on another board or in another mode, and emits. A refusal changes nothing. */
  choose({ board, mode }: Choices): Observable<void> {
    const { session, messages } = this.#needs;
    const { field, mode: current } = session.game;
    const problem = switchesOf(mode ?? current).noGuess && noGuessProblem(board ?? field);
    if (!problem) return this.confirmLeaving().pipe(tap(() => this.startNew({ board, mode })));
    messages.warn(problem);
    return EMPTY;
  }

  /** Emits at once if the game on the board is not worth a question, and else if the player agrees. */
  confirmIf(isWorthAsking: (game: Game) => boolean, question: Confirmation): Observable<void> {
    return this.current$.pipe(
      take(1),
      switchMap(({ game }) => ask(isWorthAsking(game) ? question : null, this.#needs)),
    );
  }

  confirmLeaving(): Observable<void> {
    return this.confirmIf(isRankRunning, LEAVING_RANKED);
  }
}
