import { catchError, distinctUntilChanged, map, of, type Observable } from 'rxjs';
import { reasonOf } from '../../model/records/stored.ts';
import { counted } from '../../model/shared/words.ts';
import type { Cause } from '../../model/training/losses.ts';
import { element, type Child } from '../dom.ts';
import { section } from '../shared/elements.ts';
import { NO_FIGURE } from '../shared/figures.ts';
import { PATTERN_NAMES } from '../shared/proof/wording.ts';
import { tableOf, type Column } from '../shared/table.ts';
import './training.css';

const NAMES: Record<Cause['kind'], string> = {
  'provable-mine': 'A provable mine',
  'avoidable-guess': 'An avoidable guess',
  'forced-guess': 'A forced guess',
  'unavoidable-guess': 'An unavoidable guess',
  'too-complex': 'Too complex to judge',
};

const TITLE = 'Why games were lost';

const COLUMNS: Column<Cause>[] = [
  { title: 'Cause', cell: ({ kind }) => NAMES[kind] },
  { title: 'Games', kind: 'number', cell: ({ games }) => String(games) },
  {
    title: 'Patterns missed',
    cell: ({ patterns }) =>
      patterns.map(([pattern, times]) => `${PATTERN_NAMES[pattern]} (${times})`).join(', ') ||
      NO_FIGURE,
  },
];

/** One element, which fills in as games are judged. With no lost game, it stays empty. */
export function causesView(
  state$: Observable<{ readonly causes: readonly Cause[]; readonly gamesLeft: number }>,
): Observable<Node> {
  const root = element('div', { class: 'causes' });
  const note = (text: string): Child => element('p', { class: 'muted' }, text);
  return state$.pipe(
    map(({ causes, gamesLeft }) => {
      const hasMistakes = causes.some(({ patterns }) => patterns.length > 0);
      const link = hasMistakes && element('a', { href: '#mistakes' }, 'Train on your mistakes');
      const waiting = gamesLeft > 0 && note(`Looking at ${counted(gamesLeft, 'more game')}…`);
      return [causes.length > 0 && tableOf(TITLE, COLUMNS, causes), waiting || link];
    }),
    catchError((error) => of([note(`They could not be judged. ${reasonOf(error)}`)])),
    map((content) => {
      root.replaceChildren(content.some(Boolean) ? section(TITLE, ...content) : '');
      return root;
    }),
    distinctUntilChanged(),
  );
}
