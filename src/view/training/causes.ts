import { counted } from '../../model/shared/words.ts';
import type { Cause } from '../../model/training/losses.ts';
import { element, type Child } from '../dom.ts';
import { section } from '../shared/elements.ts';
import { NO_FIGURE } from '../shared/figures.ts';
import { PATTERN_NAMES } from '../shared/proof/wording.ts';
import { tableOf } from '../shared/table.ts';
import './training.css';

const NAMES: Record<Cause['kind'], string> = {
  'provable-mine': 'A provable mine',
  'avoidable-guess': 'An avoidable guess',
  'forced-guess': 'A forced guess',
  'unavoidable-guess': 'An unavoidable guess',
  'too-complex': 'Too complex to judge',
};

/** Why games were lost. With no lost game, it shows nothing. */
export class CausesView {
  readonly element = element('div', { class: 'causes' });

  show(causes: readonly Cause[], gamesLeft: number): void {
    const table = tableOf<Cause>(
      'Why games were lost',
      [
        { title: 'Cause', cell: ({ kind }) => NAMES[kind] },
        { title: 'Games', kind: 'number', cell: ({ games }) => String(games) },
        {
          title: 'Patterns missed',
          cell: ({ patterns }) =>
            patterns.map(([pattern, times]) => `${PATTERN_NAMES[pattern]} (${times})`).join(', ') ||
            NO_FIGURE,
        },
      ],
      causes,
    );
    const waiting =
      gamesLeft > 0 &&
      element('p', { class: 'muted' }, `Looking at ${counted(gamesLeft, 'more game')}…`);
    const hasMistakes = causes.some(({ patterns }) => patterns.length > 0);
    const link = hasMistakes && element('a', { href: '#mistakes' }, 'Train on your mistakes');
    this.#fill(causes.length > 0 && table, waiting || link);
  }

  showFailure(reason: string): void {
    this.#fill(element('p', { class: 'muted' }, `They could not be judged. ${reason}`));
  }

  #fill(...content: Child[]): void {
    this.element.replaceChildren(
      content.some(Boolean) ? section('Why games were lost', ...content) : '',
    );
  }
}
