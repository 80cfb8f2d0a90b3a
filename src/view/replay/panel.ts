import { describe, mainPresetOf, nameOf } from '../../model/boards/presets.ts';
import type { Replay } from '../../model/replay/replay.ts';
import type { Status } from '../../model/status.ts';
import { formatTime } from '../banner.ts';
import { openPanel, type Panel } from '../dialogs/panel.ts';
import { clicksOn, element } from '../dom.ts';
import './replay.css';

/** The panel beside a replay: whose game it is, what can be done with it, and then `sections`. */
export class ReplayPanel {
  readonly #practise = element('button', { class: 'primary' }, 'Play from here');
  readonly #share = element('button', { 'aria-haspopup': 'dialog' }, 'Share');
  readonly #caveat = element('small', { class: 'muted', hidden: true });

  readonly panel: Panel;
  readonly practise$ = clicksOn(this.#practise);
  readonly share$ = clicksOn(this.#share);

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
    const actions = element('div', { class: 'row' }, this.#practise, this.#share, this.#caveat);
    this.panel = openPanel('Replay', about, actions, ...sections);
    this.panel.element.classList.add('replay');
  }

  /** A reminder of the game that was in progress. */
  showOwnGame(isRunning: boolean): void {
    const state = isRunning ? 'Your ranked game’s clock is running' : 'Your own game is waiting';
    this.#caveat.textContent = `${state}. Playing from here ends it.`;
    this.#caveat.hidden = false;
  }
}
