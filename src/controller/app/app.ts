import { delay, filter, take } from 'rxjs';
import { DealtSession } from '../../model/dealing/dealt-session.ts';
import type { Inputs } from '../../model/game.ts';
import { sameField, type Choice } from '../../model/boards/presets.ts';
import type { Setup } from '../../model/record.ts';
import { Settings, setupOf } from '../../model/settings/settings.ts';
import { isOver } from '../../model/status.ts';
import { Messages } from '../../view/dialogs/messages.ts';
import { GameController } from '../game.ts';
import { Pointers } from '../input/pointers.ts';
import { Links } from '../links/links.ts';

/** Long enough for a move to be painted first. */
const AFTER_MOVE_MS = 200;

/** The core, and the few services that every capability around it is handed. */
export class App {
  readonly inputs: Inputs;
  readonly settings = new Settings();
  readonly session: DealtSession;
  readonly game: GameController;
  readonly pointers: Pointers;
  readonly messages = new Messages();
  readonly links = new Links(this.messages);

  constructor(inputs: Inputs) {
    this.inputs = inputs;
    this.session = new DealtSession(setupOf(this.settings.values), inputs);
    this.game = new GameController(this.session, (board) => this.#nextSetup(board));
    this.pointers = new Pointers(this.session, this.settings, this.game);

    this.session.game$.subscribe(() => this.messages.clear());
    this.session.turn$
      .pipe(filter(({ effect }) => effect.kind !== 'refused' && effect.kind !== 'wasted'))
      .subscribe(() => this.messages.say());
  }

  /** Whether a game is under way that can still be ranked, and so cannot be paused. */
  get isRankRunning(): boolean {
    const { isRanked, status } = this.session.game;
    return isRanked && status === 'playing';
  }

  /** Runs code that is loaded on demand. If it fails, the player is told and play goes on. */
  lazily<Module>(loading: Promise<Module>, use: (module: Module) => unknown): void {
    loading
      .catch(() => {
        throw new Error('This part of the game could not be loaded. Check the connection.');
      })
      .then(use)
      .catch((error: Error) => this.messages.warn(error.message));
  }

  /** Fetches code once play has begun, so that the end of the game need not wait for the network. */
  preload(load: () => Promise<unknown>): void {
    this.session.turn$
      .pipe(take(1), delay(AFTER_MOVE_MS))
      // Whoever needs it later will tell the player.
      .subscribe(() => void load().catch(() => {}));
  }

  /**
   * Comes before any help or view of hidden state, and makes the game practice. In a ranked game
   * the player is asked first. It answers whether to go ahead. A finished game keeps its standing.
   */
  async askForHelp(): Promise<boolean> {
    const { game } = this.session;
    if (game.isRanked && !isOver(game.status)) {
      const { confirmDialog } = await import('../../view/dialogs/dialog.ts');
      const text = 'A ranked game allows no help. This one would become practice.';
      if (!(await confirmDialog('Give up the rank?', text, 'Make it practice'))) return false;
    }
    if (!isOver(game.status)) game.makePractice();
    return game === this.session.game;
  }

  #nextSetup(board?: Choice): Setup {
    const [chosen, { field }] = [this.settings.values.board, this.session.game];
    // The game on the board may have come from a file, or from another tab.
    this.settings.change({ board: board ?? (sameField(chosen, field) ? chosen : field) });
    return setupOf(this.settings.values);
  }
}
