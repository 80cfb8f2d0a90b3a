import { scan, startWith, take, type Subscription } from 'rxjs';
import type { Exercise } from '../../model/course/exercise.ts';
import { clicksOn, element } from '../dom.ts';
import { codeBlock } from '../shared/marbles/code.ts';
import { handInButton } from './hand-in.ts';
import { disclosure, paragraph, withCode } from './prose.ts';

/** What stands above the editor, and below it. */
export interface Words {
  readonly intro: HTMLElement;
  readonly help?: HTMLElement;
  /** The code as it runs, for under the verdict. */
  readonly live?: HTMLElement;
  /** Stands in the place of the tests' results. */
  readonly output?: HTMLElement;
  readonly playground?: HTMLElement;
  /** It hands in the reader's own work, so it goes while a link's is shown. */
  readonly handIn?: HTMLElement;
  readonly bind?: () => Subscription;
}

const WORKSHOP =
  'These are the real files of the game’s model. Change any of them, see which of the core’s marble tests turn red, and play on the result. Your changes stay here: the game itself is not touched.';

const IDEAS = [
  'In `outcome.ts`, turn `every` into `some`. Which tests notice?',
  'In `rules.ts`, make `flood` open only the cell that was clicked.',
  'In `grid.ts`, let the board wrap round at its edges.',
  'Find a change that spoils the game, and that no test here catches.',
];

/** An exercise's text, and the help that is given on request: hints one by one, and the solution. */
export function exerciseWords(
  { title, terms, hints, seam, solution: file = seam.file }: Exercise,
  text: readonly string[],
  solution: string,
): Words {
  const entries = Object.entries(terms).map(([code, meaning]) => {
    const term = element('dt', {}, element('code', {}, code));
    return element('div', {}, term, element('dd', {}, ...withCode(meaning)));
  });
  const list = element('ol', { class: 'hints', 'aria-live': 'polite' });
  const more = element('button');
  const count$ = clicksOn(more).pipe(
    take(hints.length),
    scan((count) => count + 1, 0),
    startWith(0),
  );
  return {
    intro: introOf(title, text, element('dl', { class: 'terms words' }, ...entries)),
    help: element(
      'div',
      { class: 'stack words help' },
      list,
      element('div', {}, more),
      disclosure(
        'Show the solution',
        paragraph(`This is the project’s own code, from \`${file}\`. Yours may differ.`),
        codeBlock('Solution', solution),
      ),
    ),
    bind: () =>
      count$.subscribe((count) => {
        const isLast = count === hints.length;
        if (count > 0) list.append(element('li', {}, ...withCode(hints[count - 1]!)));
        more.textContent = isLast ? 'No more hints' : `Show hint ${count + 1} of ${hints.length}`;
        // Not `disabled`, which would drop the focus.
        more.setAttribute('aria-disabled', String(isLast));
      }),
  };
}

/** A teacher's task. Its tests came in a link, so they can be read before they run. */
export function assignmentWords({ title, text }: Exercise, tests: string): Words {
  const handIn = element('div', {}, handInButton());
  const parts = [disclosure('Show the tests', codeBlock('Test code', tests)), handIn];
  return {
    handIn,
    intro: introOf(title, text, null),
    help: element('div', { class: 'stack words help' }, ...parts),
  };
}

/** The text of the workshop. It names the changed files, so that none of a link's runs unread. */
export function workshopWords(changed: readonly string[]): Words {
  const notes = changed.length > 0 ? [`Changed here: ${changed.join(', ')}.`] : [];
  const ideas = IDEAS.map((idea) => element('li', {}, paragraph(idea)));
  const aside = element('ul', { class: 'words' }, ...ideas);
  return { intro: introOf('The workshop', [WORKSHOP, ...notes], aside) };
}

function introOf(title: string, text: readonly string[], aside: HTMLElement | null): HTMLElement {
  const heading = element('h3', { tabindex: -1 }, title);
  const words = element('div', { class: 'stack words' }, heading, ...text.map(paragraph));
  return element('div', { class: 'columns' }, words, aside);
}
