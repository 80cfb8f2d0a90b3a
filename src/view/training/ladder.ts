import type { Observable, Subscription } from 'rxjs';
import type { Pattern } from '../../model/solver/proof/patterns.ts';
import { ANSWERS_KEPT, type Rung } from '../../model/training/ladder.ts';
import { element } from '../dom.ts';
import { Dialog } from '../shared/dialog.ts';
import { row } from '../shared/elements.ts';
import { formatPercent, NO_FIGURE } from '../shared/figures.ts';
import { linkButton } from '../shared/link-button.ts';
import { PATTERN_NAMES } from '../shared/proof/wording.ts';
import { tableOf } from '../shared/table.ts';
import { formatSeconds } from './wording.ts';
import './training.css';

const IDEAS: Record<Pattern, string> = {
  basic: 'A number that has all its mines',
  '1-1': 'Two numbers that share one mine',
  '1-2': 'The 2 needs a mine that the 1 cannot give',
  '1-2-1': 'Mines by the 1s, safe by the 2',
  '1-2-2-1': 'Mines by the 2s, safe by the 1s',
  chain: 'One step leads to the next',
  'mine-count': 'The mines that are left decide',
};

/** The rungs, with how the player does on each. Every way on is a link. */
export function openLadder(ladder: readonly Rung[], mistakes$: Observable<number>): Subscription {
  const table = tableOf<Rung>(
    'Ladder',
    [
      {
        title: 'Pattern',
        cell: ({ pattern }) =>
          element(
            'a',
            { href: `#puzzle=${pattern}`, class: 'rung' },
            element('b', {}, PATTERN_NAMES[pattern]),
            ' ',
            element('small', { class: 'muted' }, IDEAS[pattern]),
          ),
      },
      {
        title: 'Accuracy',
        kind: 'number',
        cell: ({ tries, right }) => formatPercent(tries > 0 ? (100 * right) / tries : null),
      },
      {
        title: 'Speed',
        kind: 'number',
        cell: ({ medianMs }) => (medianMs === null ? NO_FIGURE : formatSeconds(medianMs)),
      },
    ],
    ladder,
  );
  const mix = linkButton('Train what I need', '#puzzle', true);
  const mistakes = linkButton('Your mistakes', '#mistakes');
  const note = `Accuracy and median time are of your last ${ANSWERS_KEPT} answers on each rung.`;
  const dialog = new Dialog(
    'Ladder',
    row(mix, mistakes),
    table,
    element('small', { class: 'muted' }, note),
  );
  return dialog.bind(
    mistakes$.subscribe((count) => (mistakes.textContent = `Your mistakes (${count})`)),
  );
}
