import { defer, of, switchMap, tap, type Observable } from 'rxjs';
import type { GivenBoard } from '../../model/formats/mines.ts';
import type { Game } from '../../model/game.ts';
import { fieldOf } from '../../model/minefield.ts';
import type { Setup } from '../../model/record.ts';
import type { Session } from '../../model/session.ts';
import { untilNewGame } from '../../model/shared/operators.ts';
import { setupOf, type Preferences, type Settings } from '../../model/shared/preferences.ts';
import { sameField } from '../../model/shared/presets.ts';
import { isAtStake, isRanked, isRankRunning } from '../../model/shared/standing.ts';
import type { Confirmation } from '../../view/shared/dialog.ts';
import type { Messages } from '../../view/shared/messages.ts';
import { lazy, type Load } from './load.ts';

const importDialog = lazy(() => import('../../view/shared/dialog.ts'));

/** The ways in which a game starts, or stops counting. */
export class Games {
  readonly #session: Session;
  readonly #settings: Settings;
  readonly #load: Load;
  readonly #messages: Messages;
  /** The starting cell that a game's board came with. It may be solvable from no other. */
  readonly #starts = new WeakMap<Game, number>();

  constructor(session: Session, settings: Settings, load: Load, messages: Messages) {
    this.#session = session;
    this.#settings = settings;
    this.#load = load;
    this.#messages = messages;
  }

  /** Makes these changes to the settings, and gives the game that they then ask for. */
  nextSetup({ board, mode = this.#settings.values.mode }: Choices = {}): Setup {
    const [chosen, { field }] = [this.#settings.values.board, this.#session.game];
    // The game on the board may have come from a file, or from another tab.
    this.#settings.change({ mode, board: board ?? (sameField(chosen, field) ? chosen : field) });
    return setupOf(this.#settings.values);
  }

  startNew(choices?: Choices): void {
    this.#session.start(this.nextSetup(choices));
  }

  /** Starts a board whose layout is known, and so as practice, with its starting cell open. */
  startGiven({ layout, start }: GivenBoard, rules = this.#classicRules()): void {
    this.#session.start({ ...fieldOf(layout), layout, rules, practice: true });
    if (start === null) return;
    this.setStart(this.#session.game, start);
    this.#session.play({ kind: 'reveal', cell: start });
  }

  /** Starts a board that was dropped or pasted, which is easily done by mistake. */
  open(board: GivenBoard, name: string): Observable<void> {
    const text = 'Opening this board abandons the ranked game that you are playing.';
    const question = { title: 'Leave your game?', text, action: 'Open it' };
    const risk =
      board.start === null ? ' It has no starting cell, so the first click can lose.' : '';
    return this.confirmIf(isRankRunning, question).pipe(
      tap(() => {
        this.startGiven(board);
        this.#messages.say(`Opened ${name}, as practice.${risk}`);
      }),
    );
  }

  startOf(game: Game): number | undefined {
    return this.#starts.get(game);
  }

  setStart(game: Game, start: number): void {
    this.#starts.set(game, start);
  }

  /**
   * Comes before any help or view of hidden state: it makes the game practice, and emits. In a
   * ranked game the player is asked first. A finished game keeps its standing.
   */
  confirmPractice(): Observable<void> {
    const text = 'A ranked game allows no help. This one would become practice.';
    const question = { title: 'Give up the rank?', text, action: 'Make it practice' };
    return this.confirmIf((game) => isRanked(game) && isAtStake(game), question).pipe(
      tap(() => isAtStake(this.#session.game) && this.#session.game.makePractice()),
    );
  }

  /** Emits at once if the current game is not worth a question, and else if the player agrees. */
  confirmIf(isWorthAsking: (game: Game) => boolean, question: Confirmation): Observable<void> {
    const answer$ = this.#load(importDialog).pipe(
      switchMap(({ askFirst }) => askFirst(question)),
      untilNewGame(this.#session),
    );
    return defer(() => (isWorthAsking(this.#session.game) ? answer$ : of(undefined)));
  }

  #classicRules(): Setup['rules'] {
    return setupOf({ ...this.#settings.values, mode: 'classic' }).rules;
  }
}

type Choices = Partial<Pick<Preferences, 'board' | 'mode'>>;
