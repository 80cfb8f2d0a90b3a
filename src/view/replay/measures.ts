import { fromEvent, map, type Observable, type Subscription } from 'rxjs';
import type { Layout } from '../../model/minefield.ts';
import { totalClicks, type Clicks } from '../../model/records/measures.ts';
import { measureBoard } from '../../model/replay/analysis.ts';
import { element } from '../dom.ts';
import { setText, switchInput } from '../shared/elements.ts';
import { formatEfficiency, formatSpeed, NO_FIGURE } from '../shared/figures.ts';

/** How far a game has got. */
export interface Progress extends Clicks {
  readonly solvedBbbv: number;
  readonly timeMs: number;
  readonly isFinal: boolean;
}

/** A replay's figures: those that change as it plays, and those of its board. */
export class MeasuresView {
  readonly #live = {
    solved: element('dd'),
    speed: element('dd'),
    efficiency: element('dd'),
    clicks: element('dd'),
    buttons: element('dd'),
  };
  readonly #outlines = switchInput();
  readonly #bbbv: number;

  readonly elements: readonly HTMLElement[];
  readonly isOutlined$ = fromEvent(this.#outlines, 'change').pipe(
    map(() => this.#outlines.checked),
  );

  constructor(layout: Layout) {
    const { bbbv, openings, islands, zini } = measureBoard(layout);
    this.#bbbv = bbbv;
    const { solved, speed, efficiency, clicks, buttons } = this.#live;
    const fixed = (value: number): HTMLElement => element('dd', {}, String(value));
    const figures = element(
      'dl',
      { class: 'replay-figures' },
      figure('3BV', 'The left clicks that the board needs: solved, and in all', solved),
      figure('3BV/s', 'Solved 3BV a second', speed),
      figure('Efficiency', 'Solved 3BV a click', efficiency),
      figure('Clicks', 'Every click, useful or not', clicks),
      figure('Left, right, chord', 'The clicks of each kind', buttons),
      figure('Openings', 'Areas that one click opens', fixed(openings), 'opening'),
      figure('Islands', 'Groups of numbers that no opening reaches', fixed(islands), 'island'),
      figure('ZiNi', 'About the fewest clicks, with flags and chords', fixed(zini)),
    );
    const outlines = element('label', {}, this.#outlines, 'Show openings and islands');
    this.elements = [figures, outlines];
  }

  bind(progress$: Observable<Progress>): Subscription {
    return progress$.subscribe((progress) => {
      const { solvedBbbv, leftClicks, rightClicks, chords, timeMs, isFinal } = progress;
      const figures = { timeMs, solvedBbbv, bbbv: this.#bbbv, clicks: totalClicks(progress) };
      setText(this.#live.solved, `${solvedBbbv}/${this.#bbbv}`);
      // In the first second, one opening would make a speed of thousands.
      setText(this.#live.speed, isFinal || timeMs >= 1000 ? formatSpeed(figures) : NO_FIGURE);
      setText(this.#live.efficiency, formatEfficiency(figures));
      setText(this.#live.clicks, String(figures.clicks));
      setText(this.#live.buttons, `${leftClicks} + ${rightClicks} + ${chords}`);
    });
  }
}

function figure(name: string, meaning: string, value: HTMLElement, region?: string): HTMLElement {
  return element('div', { title: meaning }, element('dt', { class: region }, name), value);
}
