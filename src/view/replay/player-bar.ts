import { fromEvent, map, merge, type Observable, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Control, Playhead } from '../../model/replay/playback.ts';
import type { Remark } from '../../model/replay/review.ts';
import { clicksOn, element, setIcon } from '../dom.ts';
import { drawnIcon, icon, iconButton } from '../shared/icons.ts';
import { shortcutsOn, spareEscapes } from '../shared/shortcuts.ts';
import { addToSlot } from '../shared/slots.ts';
import { shortTime } from './wording.ts';
import './player-bar.css';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const PLAY: Control = { kind: 'play-or-pause' };
const NEXT: Control = { kind: 'step', by: 1 };
const BACK: Control = { kind: 'step', by: -1 };
const KEYS = { ' ': PLAY, ArrowRight: NEXT, ArrowUp: NEXT, ArrowLeft: BACK, ArrowDown: BACK };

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

  readonly #element = element(
    'div',
    { class: 'card playback', role: 'group', 'aria-label': 'Playback' },
    element('div', { class: 'track' }, this.#marks, this.#seek),
    element(
      'div',
      { class: 'buttons' },
      ...[this.#previous, this.#play, this.#next, this.#time, this.#speed, this.#close],
    ),
  );

  readonly control$: Observable<Control> = merge(
    clicksOn(this.#play).pipe(map(() => PLAY)),
    clicksOn(this.#next).pipe(map(() => NEXT)),
    clicksOn(this.#previous).pipe(map(() => BACK)),
    shortcutsOn<Control>(this.#seek, KEYS),
    fromEvent(this.#seek, 'input', (): Control => ({ kind: 'seek', at: this.#seek.valueAsNumber })),
    fromEvent(this.#speed, 'change', (): Control => ({ kind: 'speed', speed: +this.#speed.value })),
  );
  readonly close$ = merge(clicksOn(this.#close), spareEscapes());

  constructor(durationMs: number, moveCount: number) {
    // A game won in one click takes no time, but still has a start and an end.
    this.#durationMs = Math.max(1, durationMs);
    this.#moveCount = moveCount;
    this.#seek.max = String(this.#durationMs);
    this.#close.classList.add('quiet');
  }

  bind(playhead$: Observable<Playhead>, remarks$: Observable<readonly Remark[]>): Subscription {
    const bindings = bindAll(
      addToSlot('notes', this.#element),
      playhead$.subscribe((playhead) => this.#draw(playhead)),
      remarks$.subscribe((remarks) => {
        for (const { kind, at } of remarks.slice(this.#marks.children.length)) {
          const mark = element('span', { class: 'finding-mark', 'data-kind': kind });
          mark.style.setProperty('left', `${(100 * at) / this.#durationMs}%`);
          this.#marks.append(mark);
        }
      }),
    );
    // The panel has taken the focus, but the first thing that a watcher needs is here.
    this.#play.focus({ preventScroll: true });
    return bindings;
  }

  #draw({ at, moves, isPlaying }: Playhead): void {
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
}
