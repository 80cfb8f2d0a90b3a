import { defer, of, switchMap, takeLast, tap, type Observable } from 'rxjs';
import type { Game } from '../../model/game.ts';
import type { Session } from '../../model/session.ts';
import { untilNewGame } from '../../model/shared/operators.ts';
import type { Settings } from '../../model/shared/preferences.ts';
import { isAtStake, isRanked, isRankRunning } from '../../model/shared/what-counts.ts';
import type { Confirmation } from '../../view/shared/dialog.ts';
import { lazy, type Load } from './load.ts';

const importDialog = lazy(() => import('../../view/shared/dialog.ts'));

/** Asks the player before something costs them a game's standing. Features reach it through `Games`. */
export class AskFirst {
  readonly #session: Session;
  readonly #settings: Settings;
  readonly #load: Load;

  constructor(session: Session, settings: Settings, load: Load) {
    this.#session = session;
    this.#settings = settings;
    this.#load = load;
  }

  /** Emits at once, unless that would leave a ranked game: then only if the player agrees. */
  confirmLeaving(): Observable<void> {
    const text = 'A ranked game cannot be paused, so its clock runs on while you are away.';
    const question = { title: 'Leave your game?', text, action: 'Leave it' };
    return this.confirmIf(isRankRunning, question);
  }

  /**
   * Comes before any help or view of hidden state: it makes the game practice, and emits. The
   * player is asked first, unless they have agreed already. A finished game keeps its standing.
   */
  confirmPractice(hasAgreed = false): Observable<void> {
    const wantsQuestion = (game: Game): boolean =>
      isRanked(game) || (!hasAgreed && this.#settings.values.askBeforeHelp);
    const stopAsking = (): void => this.#settings.change({ askBeforeHelp: false });
    const questionFor = (game: Game): Confirmation => ({
      action: 'Make it practice',
      ...(isRanked(game)
        ? {
            title: 'Give up the rank?',
            text: 'A ranked game allows no help. This one would become practice.',
          }
        : {
            title: 'Play on as practice?',
            text: 'With help, this game cannot set a best time.',
            stopAsking,
          }),
    });
    return defer(() =>
      this.confirmIf(
        (game) => isAtStake(game) && wantsQuestion(game),
        questionFor(this.#session.game),
      ),
    ).pipe(tap(() => isAtStake(this.#session.game) && this.#session.game.makePractice()));
  }

  /** Emits at once if the current game is not worth a question, and else if the player agrees. */
  confirmIf(isWorthAsking: (game: Game) => boolean, question: Confirmation): Observable<void> {
    const answer$ = this.#load(importDialog).pipe(
      switchMap(({ askFirst }) => askFirst(question)),
      untilNewGame(this.#session),
      // Held until the question is over, since the answer itself may start a game.
      takeLast(1),
    );
    return defer(() => (isWorthAsking(this.#session.game) ? answer$ : of(undefined)));
  }
}
