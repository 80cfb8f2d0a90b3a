import { fromEvent, type Observable, type Subscription } from 'rxjs';
import { totalClicks, type Clicks } from '../../model/records/measures.ts';
import type { BoardMeasures } from '../../model/replay/analysis.ts';
import { element } from '../dom.ts';
import { setText, switchInput } from '../shared/elements.ts';
import { formatEfficiency, formatSpeed, NO_FIGURE } from '../shared/figures.ts';

/** A board's measures, and how far a game on it has got. */
export interface Progress extends BoardMeasures, Clicks {
  readonly solvedBbbv: number;
  readonly timeMs: number;
  readonly isFinal: boolean;
}

const MEANINGS = {
  '3BV': 'The left clicks that the board needs: solved, and in all',
  '3BV/s': 'Solved 3BV a second',
  Efficiency: 'Solved 3BV a click',
  Clicks: 'Every click, useful or not',
  'Left, right, chord': 'The clicks of each kind',
  Openings: 'Areas that one click opens',
  Islands: 'Groups of numbers that no opening reaches',
  ZiNi: 'About the fewest clicks, with flags and chords',
};

type Figure = keyof typeof MEANINGS;

/** A replay's figures, as it plays. */
export class MeasuresView {
  readonly #values = new Map(Object.keys(MEANINGS).map((name) => [name as Figure, element('dd')]));
  readonly #outlines = switchInput();

  readonly isOutlined$ = fromEvent(this.#outlines, 'change', () => this.#outlines.checked);
  readonly elements = [
    element('dl', { class: 'replay-figures' }, ...[...this.#values].map(entryOf)),
    element('label', {}, this.#outlines, 'Show openings and islands'),
  ];

  bind(progress$: Observable<Progress>): Subscription {
    return progress$.subscribe((progress) => {
      const figures = figuresOf(progress);
      for (const [name, value] of this.#values) setText(value, String(figures[name]));
    });
  }
}

function entryOf([name, value]: [Figure, HTMLElement]): HTMLElement {
  return element(
    'div',
    { title: MEANINGS[name] },
    element('dt', { 'data-name': name }, name),
    value,
  );
}

function figuresOf(progress: Progress): Record<Figure, string | number> {
  const all = { ...progress, clicks: totalClicks(progress) };
  return {
    '3BV': `${all.solvedBbbv}/${all.bbbv}`,
    // In the first second, one opening would make a speed of thousands.
    '3BV/s': all.isFinal || all.timeMs >= 1000 ? formatSpeed(all) : NO_FIGURE,
    Efficiency: formatEfficiency(all),
    Clicks: all.clicks,
    'Left, right, chord': `${all.leftClicks} + ${all.rightClicks} + ${all.chords}`,
    Openings: all.openings,
    Islands: all.islands,
    ZiNi: all.zini,
  };
}
