import { fromEvent, map, merge } from 'rxjs';
import type { Playhead } from '../../model/replay/playback.ts';
import type { Remark } from './review.ts';
import { clicksOn, element, setIcon } from '../dom.ts';
import { drawnIcon, icon, iconButton } from '../shared/icons.ts';
import { shortcutsOn, spareEscapes } from '../shared/shortcuts.ts';
import { shortTime } from './wording.ts';
import './player-bar.css';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** The bar under the board: a video player's buttons, and a timeline with the review's marks. */
export class PlayerBarView {
  readonly #seek = element('input', { type: 'range', step: 'any', 'aria-label': 'Timeline' });
  readonly #marks = element('div', { class: 'marks', 'aria-hidden': 'true' });
  readonly #previous = iconButton('Previous move', drawnIcon('M6 6v12M18 6l-8 6 8 6z'));
  readonly #next = iconButton('Next move', drawnIcon('M18 6v12M6 6l8 6-8 6z'));
  readonly #play = iconButton('Play', icon('play'));
  readonly #close = iconButton('Stop watching', icon('close'));
  readonly #time = element('span', { class: 'clock' });
  readonly #speed = element(
    'select',
    { 'aria-label': 'Speed', title: 'Speed' },
    ...SPEEDS.map((value) => element('option', { value, selected: value === 1 }, `${value}×`)),
  );
  readonly #durationMs: number;
  readonly #moveCount: number;

  readonly element = element(
    'div',
    { class: 'card playback', role: 'group', 'aria-label': 'Playback' },
    element('div', { class: 'track' }, this.#marks, this.#seek),
    element(
      'div',
      { class: 'buttons' },
      ...[this.#previous, this.#play, this.#next, this.#time, this.#speed, this.#close],
    ),
  );

  readonly playOrPause$ = merge(clicksOn(this.#play), shortcutsOn(this.#seek, { ' ': true }));
  /** One move forwards or back. The arrow keys do the same on the timeline. */
  readonly step$ = merge(
    clicksOn(this.#next).pipe(map(() => 1)),
    clicksOn(this.#previous).pipe(map(() => -1)),
    shortcutsOn(this.#seek, { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 }),
  );
  readonly seek$ = fromEvent(this.#seek, 'input').pipe(map(() => this.#seek.valueAsNumber));
  readonly speed$ = fromEvent(this.#speed, 'change').pipe(map(() => Number(this.#speed.value)));
  readonly close$ = merge(clicksOn(this.#close), spareEscapes());

  constructor(durationMs: number, moveCount: number) {
    // A game won in one click takes no time, but still has a start and an end.
    this.#durationMs = Math.max(1, durationMs);
    this.#moveCount = moveCount;
    this.#seek.max = String(this.#durationMs);
    this.#close.classList.add('quiet');
  }

  /** The panel has taken the focus, but the first thing that a watcher needs is here. */
  bringIntoView(): void {
    this.#play.focus({ preventScroll: true });
  }

  show({ at, moves, isPlaying }: Playhead): void {
    this.#seek.valueAsNumber = at;
    this.#time.textContent = shortTime(at);
    // A screen reader speaks every change of this, so it stands still while the game plays.
    const place = isPlaying ? 'playing' : `${shortTime(at)}, move ${moves} of ${this.#moveCount}`;
    this.#seek.ariaValueText = place;
    const name = isPlaying ? 'Pause' : 'Play';
    if (this.#play.ariaLabel === name) return;
    this.#play.ariaLabel = this.#play.title = name;
    setIcon(this.#play, isPlaying ? 'pause' : 'play');
  }

  mark({ kind, at }: Remark): void {
    const mark = element('span', { class: 'finding-mark', 'data-kind': kind });
    mark.style.setProperty('left', `${(100 * at) / this.#durationMs}%`);
    this.#marks.append(mark);
  }
}
