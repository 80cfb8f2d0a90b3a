import type { Subscription } from 'rxjs';
import { isProtected } from '../../model/coach/moments.ts';
import { isOver } from '../../model/status.ts';
import { byId } from '../../view/dom.ts';
import { AutoPlayerView } from '../../view/solver/auto-player.ts';
import { RemarkView } from '../../view/solver/remark.ts';
import type { App } from '../app/app.ts';
import { autoPlay } from './auto-player.ts';
import { showChances } from './chances.ts';
import { Hints } from './hints.ts';
import { offerUndo, showVerdict } from './loss.ts';
import { Toggle } from './toggle.ts';

/** Decides what each request for help means as the game stands, and hands it on. */
export class Coach {
  readonly #app: App;
  readonly #remarks: RemarkView;
  readonly #hints: Hints;
  readonly #chances = new Toggle(byId('chances'));
  readonly #autoPlayer = new Toggle(byId('auto-play'));
  readonly #autoPlayerView = new AutoPlayerView();
  #verdict: Subscription | undefined;

  constructor(app: App) {
    this.#app = app;
    this.#remarks = new RemarkView(app.messages, (cell) => app.game.board.elementOf(cell));
    this.#hints = new Hints(app, this.#remarks);
  }

  async hint(): Promise<void> {
    const { session, messages } = this.#app;
    if (!this.#canSeeGame()) return;
    if (session.game.status === 'lost') return this.#judge(true);
    // This is a rule of the game and no help with it, so the game keeps its standing.
    if (isProtected(session.game))
      return messages.say('The first cell that you reveal is always safe.');
    if (await this.#mayHelp()) this.#hints.press();
  }

  async toggleChances(): Promise<void> {
    if (this.#chances.isOn) return this.#chances.switchOff();
    if (!this.#canSeeGame()) return;
    const isLost = this.#app.session.game.status === 'lost';
    if (isLost || (await this.#mayHelp())) this.#chances.switchOn(showChances(this.#app));
  }

  async toggleAutoPlayer(): Promise<void> {
    if (this.#autoPlayer.isOn) return this.#autoPlayer.switchOff();
    if (!this.#canSeeGame() || !(await this.#mayHelp())) return;
    this.#autoPlayer.switchOn(autoPlay(this.#app, this.#autoPlayerView));
  }

  reviewLoss(): void {
    offerUndo(this.#app);
    this.#judge(false);
  }

  #judge(isUnfolded: boolean): void {
    this.#verdict?.unsubscribe();
    this.#verdict = showVerdict(this.#app, this.#remarks, isUnfolded);
  }

  /** Help with a game that is out of sight would give its numbers away while the clock stands. */
  #canSeeGame(): boolean {
    const { game, scene } = this.#app.session;
    if (scene !== game) return this.#decline('Help is for the live game. Go back to it first.');
    return game.status !== 'paused' || this.#decline('The game is paused. Resume it for help.');
  }

  async #mayHelp(): Promise<boolean> {
    if (!isOver(this.#app.session.game.status)) return this.#app.askForHelp();
    return this.#decline('This game is over. Start a new one for help.');
  }

  #decline(reason: string): false {
    this.#app.messages.say(reason);
    return false;
  }
}
