import { element } from '../dom.ts';
import { paragraph } from './prose.ts';
import type { Words } from './writing.ts';

const TEXT = [
  'These are the real files of the game’s model. Change any of them, see which of the core’s marble tests turn red, and play on the result. Your changes stay here: the game itself is not touched.',
];

const IDEAS = [
  'In `outcome.ts`, turn `every` into `some`. Which tests notice?',
  'In `rules.ts`, make `flood` open only the cell that was clicked.',
  'In `grid.ts`, let the board wrap round at its edges.',
  'Find a change that spoils the game, and that no test here catches.',
];

/** The text of the last page. It names the changed files, so that none runs unread. */
export function workshopOf(changed: readonly string[]): Words {
  const notes = changed.length > 0 ? [`Changed here: ${changed.join(', ')}.`] : [];
  const heading = element('h3', { tabindex: -1 }, 'The workshop');
  const ideas = IDEAS.map((idea) => element('li', {}, paragraph(idea)));
  const intro = element(
    'div',
    { class: 'columns' },
    element('div', { class: 'stack words' }, heading, ...[...TEXT, ...notes].map(paragraph)),
    element('ul', { class: 'words' }, ...ideas),
  );
  return { intro, help: null };
}
