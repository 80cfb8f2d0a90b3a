import { Subject, type Observable } from 'rxjs';
import { combineInTree } from '../../../outcome.ts';
import { BOOLEANS, DIGITS } from '../../../marbles/letters.ts';
import { cellsOf } from '../inputs.ts';
import type { Lesson } from '../lesson.ts';

const layout = ['...', '...', '...'];

export const tree: Lesson = {
  name: 'tree',
  title: 'Why a tree beats a flat combineLatest',
  text: [
    '`combineLatest` copies all its values whenever one changes. The marbles count the values copied for each write. One flat `combineLatest` over nine cells copies nine every time: 81 in all, and a hundred million for a flood of 100 × 100.',
    '`combineInTree` gives each row a `combineLatest` of its own, and combines the rows. A write copies three values, and climbs to the root only when it completes its row: 36 in all, for the same answer. The game’s tree is 16 wide.',
  ],
  challenge: {
    question: 'If the cells are written column by column, what does the tree copy in all?',
    choices: ['Less than 36', '36', 'More than 36'],
    right: 1,
    task: 'Put the writes of `write$` in the order `adgbehcfi`.',
    goal: { treeCost$: /^(3\S+ ){6}(6\S+ ?){3}$/ },
    answer: { write$: '-a-d-g-b-e-h-c-f-i-' },
    reason: 'It is 36 again. Each row is completed once, and climbs once, whatever the order.',
  },
  layout,
  given: `
    write$      -a-b-c-d-e-f-g-h-i-
  `,
  expected: `
    flatCost$   -9-9-9-9-9-9-9-9-9-
    treeCost$   -3-3-6-3-3-6-3-3-6-
    flatWin$    f----------------t-
    treeWin$    f----------------t-
  `,
  letters: {
    write$: cellsOf(layout),
    flatCost$: DIGITS,
    treeCost$: DIGITS,
    flatWin$: BOOLEANS,
    treeWin$: BOOLEANS,
  },
  streams({ game: { board }, input }) {
    const clicks = board.cells.map(({ clicked$ }) => clicked$);
    const counting = (width: number): Counting => {
      const tally = { copied: 0 };
      const all = (values: boolean[]): boolean => {
        tally.copied += values.length;
        return values.every(Boolean);
      };
      return { tally, cost: new Subject(), win$: combineInTree(clicks, all, width) };
    };
    const [flat, branched] = [counting(Infinity), counting(3)];

    input<number>('write$').subscribe((cell) => {
      for (const { tally } of [flat, branched]) tally.copied = 0;
      board.cell(cell).click();
      for (const { tally, cost } of [flat, branched]) cost.next(tally.copied);
    });
    return {
      flatCost$: flat.cost,
      treeCost$: branched.cost,
      flatWin$: flat.win$,
      treeWin$: branched.win$,
    };
  },
};

interface Counting {
  readonly tally: { copied: number };
  readonly cost: Subject<number>;
  readonly win$: Observable<boolean>;
}
