import type { Size } from '../../../model/grid.ts';
import { withPlaces, type NamedCells, type Sentence } from '../../../model/solver/proof/step.ts';
import { element } from '../../dom.ts';
import { placeOnScreen } from '../upright.ts';

const NAMES = { mine: 'framed', safe: 'framed', shared: 'shaded' };

/** A sentence twice over: with the board's marks for the eye, and with places for screen readers. */
export function sentenceElements(
  sentence: Sentence,
  size: Size,
  letters: ReadonlyMap<number, string>,
): HTMLElement[] {
  const parts = sentence.filter((part) => part !== '');
  const shown = parts.flatMap((part, index) => {
    if (typeof part === 'string') return part;
    if ('number' in part) return element('b', { class: 'letter' }, letters.get(part.cell) ?? '');
    return nameOf(part, index === 0);
  });
  const spoken = withPlaces(sentence, (cell) => placeOnScreen(size, cell));
  return [
    element('span', { 'aria-hidden': 'true' }, ...shown),
    element('span', { class: 'visually-hidden' }, spoken),
  ];
}

/** "the ▨ shaded cells". The sample stays on one line with the word after it. */
function nameOf({ cells, as }: NamedCells, isFirst: boolean): (string | HTMLElement)[] {
  const sample = element('i', { class: 'sample', 'data-as': as });
  const name = as === 'known' ? `${cells.length} with flags` : NAMES[as];
  const noun = as === 'known' ? '' : ` cell${cells.length > 1 ? 's' : ''}`;
  return [isFirst ? 'The ' : 'the ', element('span', { class: 'named' }, sample, name), noun];
}
