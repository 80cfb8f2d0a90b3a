import { filter, fromEvent, map, merge, tap, type Observable } from 'rxjs';
import type { Playhead } from '../../model/replay/playback.ts';
import type { Finding } from '../../model/replay/review.ts';
import { clicksOn, element, icon, setIcon, svgElement } from '../dom.ts';
import { shortTime } from './wording.ts';
import './replay.css';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** The bar under the board: a video player's buttons, and a timeline with the review's marks. */
export class TransportView {
  readonly #seek = element('input', { type: 'range', step: 'any', 'aria-label': 'Timeline' });
  readonly #marks = element('div', { class: 'marks', 'aria-hidden': 'true' });
  readonly #previous = iconButton('Previous move', outline('M6 6v12M18 6l-8 6 8 6z'));
  readonly #next = iconButton('Next move', outline('M18 6v12M6 6l8 6-8 6z'));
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

  readonly playOrHold$ = merge(clicksOn(this.#play), keysOn(this.#seek, ' '));
  /** One move forwards or back. The arrow keys do the same on the timeline. */
  readonly step$ = merge(
    merge(clicksOn(this.#next), keysOn(this.#seek, 'ArrowRight', 'ArrowUp')).pipe(map(() => 1)),
    merge(clicksOn(this.#previous), keysOn(this.#seek, 'ArrowLeft', 'ArrowDown')).pipe(
      map(() => -1),
    ),
  );
  readonly seek$ = fromEvent(this.#seek, 'input').pipe(map(() => this.#seek.valueAsNumber));
  readonly speed$ = fromEvent(this.#speed, 'change').pipe(map(() => Number(this.#speed.value)));
  readonly close$ = merge(clicksOn(this.#close), keysOn(this.element, 'Escape'));

  constructor(durationMs: number, moveCount: number) {
    // A game won in one click takes no time, but still has a start and an end.
    this.#durationMs = Math.max(1, durationMs);
    this.#moveCount = moveCount;
    this.#seek.max = String(this.#durationMs);
    this.#close.classList.add('quiet');
  }

  focus(): void {
    this.#play.focus({ preventScroll: true });
  }

  show({ at, moves, isPlaying }: Playhead): void {
    this.#seek.valueAsNumber = at;
    this.#time.textContent = shortTime(at);
    // A screen reader speaks every change of this, so it stands still while the game plays.
    const place = isPlaying ? 'playing' : `${shortTime(at)}, move ${moves} of ${this.#moveCount}`;
    this.#seek.ariaValueText = place;
    if (this.#play.ariaPressed === String(isPlaying)) return;
    this.#play.ariaPressed = String(isPlaying);
    setIcon(this.#play, isPlaying ? 'pause' : 'play');
  }

  mark({ kind, at }: Finding): void {
    const mark = element('span', { class: 'finding-mark', 'data-kind': kind });
    mark.style.setProperty('left', `${(100 * at) / this.#durationMs}%`);
    this.#marks.append(mark);
  }
}

function iconButton(name: string, picture: SVGElement): HTMLButtonElement {
  return element('button', { 'aria-label': name, title: name }, picture);
}

function outline(path: string): SVGElement {
  const attributes = { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' };
  return svgElement('svg', attributes, svgElement('path', { d: path }));
}

function keysOn(target: HTMLElement, ...keys: string[]): Observable<KeyboardEvent> {
  return fromEvent<KeyboardEvent>(target, 'keydown').pipe(
    filter(({ key, altKey, metaKey }) => keys.includes(key) && !altKey && !metaKey),
    tap((event) => event.preventDefault()),
  );
}
