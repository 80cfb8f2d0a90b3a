import type { Replay } from '../../model/formats/replay.ts';
import { describe, mainPresetOf, nameOf } from '../../model/shared/presets.ts';
import type { Status } from '../../model/status.ts';
import { formatTime } from '../banner.ts';
import { clicksOn, element } from '../dom.ts';
import { row } from '../shared/elements.ts';
import { Panel } from '../shared/panel.ts';
import { commandButton } from '../shared/slots.ts';
import './replay.css';

/** The panel beside a replay: whose game it is, what can be done with it, and then `sections`. */
export class ReplayPanel {
  readonly #practise = element('button', { class: 'primary' }, 'Play from here');
  readonly #share = commandButton('Share', 'share', { 'aria-haspopup': 'dialog' });
  readonly #opener = document.activeElement;
  readonly #caveat = element('small', { class: 'muted', hidden: true });

  readonly panel: Panel;
  readonly practise$ = clicksOn(this.#practise);

  constructor(replay: Replay, title: string, ending: Status, ...sections: HTMLElement[]) {
    const { record, player, program, timeMs } = replay;
    const verb = ending === 'won' ? 'won in' : 'lost after';
    const result = timeMs === null ? 'unfinished' : `${verb} ${formatTime(timeMs)}`;
    // Other programs have names of their own for the other boards.
    const board = mainPresetOf(record) ? nameOf(record) : describe(record);
    const about = element(
      'div',
      { class: 'about' },
      element('p', {}, element('strong', {}, element('bdi', {}, player || title))),
      element('p', {}, `${board}, ${result}`),
      replay.track && element('p', { class: 'muted' }, player && `${title}\n`, program),
    );
    const actions = row(this.#practise, this.#share, this.#caveat);
    this.panel = new Panel('Replay', about, actions, ...sections);
    this.panel.element.classList.add('replay');
  }

  /** The button that began the replay is hidden until the game is back on the board. */
  restoreFocus(): void {
    const isLost = document.activeElement === document.body;
    if (isLost && this.#opener instanceof HTMLElement) this.#opener.focus();
  }

  /** A reminder of the game that was in progress. */
  showOwnGame(isRunning: boolean): void {
    const state = isRunning ? 'Your ranked game’s clock is running' : 'Your own game is waiting';
    this.#caveat.textContent = `${state}. Playing from here keeps it.`;
    this.#caveat.hidden = false;
  }
}
