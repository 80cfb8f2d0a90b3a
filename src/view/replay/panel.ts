import { fromEvent, type Observable, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { isGarbled, type Name } from '../../model/formats/encoding.ts';
import type { Replay } from '../../model/formats/replay.ts';
import type { Game } from '../../model/game.ts';
import { ENCODINGS, type Encoding } from '../../model/shared/encodings.ts';
import { describe, mainPresetOf, nameOf } from '../../model/shared/presets.ts';
import { isRankRunning, isUnderWay } from '../../model/shared/what-counts.ts';
import { formatTime } from '../banner.ts';
import { clicksOn, element } from '../dom.ts';
import { row } from '../shared/elements.ts';
import { Panel } from '../shared/panel.ts';
import { commandButton } from '../shared/slots.ts';
import { MeasuresView } from './measures.ts';
import { ReviewView } from './review.ts';
import { SCRIPTS } from './scripts.ts';
import './replay.css';

const RUNNING = 'Your ranked game’s clock is running.';
const WAITING = 'Your own game is waiting.';
const GARBLED = 'This name is in an older code page. Choose the one in which it reads right.';

/** The panel beside a replay: whose game it is, what can be done with it, its figures and review. */
export class ReplayPanel {
  readonly #name = element('bdi');
  readonly #encoding = element('select', { 'aria-label': 'Encoding of the name' });
  readonly #garbled = element('p', { class: 'muted' });
  readonly #practise = element('button', { class: 'primary' }, 'Play from here');
  readonly #race = element('button', { title: 'Play these mines against this game' }, 'Race it');
  readonly #ownGame = element('small', { class: 'muted' });
  readonly #opener = document.activeElement;
  readonly #player: Name;

  readonly panel: Panel;
  readonly measures = new MeasuresView();
  readonly review: ReviewView;
  readonly practise$ = clicksOn(this.#practise);
  readonly race$ = clicksOn(this.#race);
  readonly encoding$ = fromEvent(this.#encoding, 'change', () => this.#encoding.value as Encoding);

  constructor({ record, player, program, timeMs, track }: Replay, title: string, isWon: boolean) {
    this.#player = (encoding) => player(encoding) || title;
    this.review = new ReviewView(record);
    for (const [value, script] of Object.entries(SCRIPTS)) {
      this.#encoding.append(element('option', { value }, `${script}: ${player(value)}`));
    }
    const hasChoice = ENCODINGS.some((encoding) => player(encoding) !== player());

    const verb = isWon ? 'won in' : 'lost after';
    const result = timeMs === null ? 'unfinished' : `${verb} ${formatTime(timeMs)}`;
    // Other programs have names of their own for the other boards.
    const board = mainPresetOf(record) ? nameOf(record) : describe(record);
    const about = element(
      'div',
      { class: 'about' },
      row(element('strong', {}, this.#name), hasChoice && this.#encoding),
      this.#garbled,
      element('p', {}, `${board}, ${result}`),
    );
    const source =
      track && element('p', { class: 'source muted' }, player() && `${title}\n`, program);
    const share = commandButton('Share', 'share', { 'aria-haspopup': 'dialog' });
    const actions = row(this.#practise, isWon && this.#race, share, this.#ownGame);
    const { measures, review } = this;
    this.panel = new Panel('Replay', about, source, actions, ...measures.elements, review.element);
    this.panel.element.classList.add('replay');
  }

  /** `game$` is the player's own game, of which they are reminded. */
  bind(encoding$: Observable<Encoding>, game$: Observable<Game>): Subscription {
    return bindAll(
      encoding$.subscribe((encoding) => {
        this.#encoding.value = encoding;
        this.#name.textContent = this.#player(encoding);
        const hasChoice = this.#encoding.isConnected;
        this.#garbled.textContent = hasChoice && isGarbled(this.#player(encoding)) ? GARBLED : '';
      }),
      game$.subscribe((game) => {
        const state = isRankRunning(game) ? RUNNING : WAITING;
        this.#ownGame.textContent = isUnderWay(game) ? `${state} Playing from here keeps it.` : '';
      }),
      // The button that began the replay is hidden until the game is back on the board.
      () => {
        const isFocusLost = document.activeElement === document.body;
        if (isFocusLost && this.#opener instanceof HTMLElement) this.#opener.focus();
      },
    );
  }
}
