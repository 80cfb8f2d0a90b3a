import { expect, test } from 'vitest';
import { Cell } from '../../src/model/cell.ts';
import { marbles } from '../support/marbles.ts';

test(
  'the face follows the subjects, and laying the content changes none',
  marbles(({ hot, expectObservable }) => {
    const content = '  --3------';
    const mark = '     ----f-n--';
    const clicked = '  --------t';
    const face = '     c---f-c-3';

    const cell = new Cell();
    hot(content).subscribe(() => cell.lay(3));
    hot(mark, { f: 'flag', n: 'none' }).subscribe((value) => cell.setMark(value));
    hot(clicked).subscribe(() => cell.click());
    expectObservable(cell.face$).toBe(face, { c: 'covered', f: 'flag', 3: 3 });
  }),
);

test(
  'the face of a mine shows when the game ends',
  marbles(({ hot, expectObservable }) => {
    const outcome = '  ---l-';
    const face = '     c--m-';

    const cell = new Cell();
    cell.lay('mine');
    hot(outcome, { l: 'lost' }).subscribe((value) => cell.end(value));
    expectObservable(cell.face$).toBe(face, { c: 'covered', m: 'mine-missed' });
  }),
);

test.each([
  ['mine', 'flag', 'won', 'mine-found'],
  ['mine', 'none', 'won', 'mine-found'],
  ['mine', 'flag', 'lost', 'mine-found'],
  ['mine', 'question', 'lost', 'mine-missed'],
  ['mine', 'none', 'lost', 'mine-missed'],
  [2, 'flag', 'lost', 'wrong-flag'],
  [2, 'question', 'lost', 'wrong-question'],
  [2, 'none', 'lost', 'covered'],
])(
  '%s marked %s, once the game is %s, shows %s and stays unclicked',
  (content, mark, end, face) => {
    const cell = new Cell();
    cell.lay(content);
    cell.setMark(mark);
    cell.end(end);
    expect([cell.face, cell.clicked]).toEqual([face, false]);
  },
);
