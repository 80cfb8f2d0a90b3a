import { lossOf } from '../../outcome.ts';
import { BOOLEANS, FACES } from '../../marbles/letters.ts';
import { movesOf, playMoves } from '../inputs.ts';
import type { Lesson } from '../lesson.ts';

const layout = ['*.*.'];

export const lose: Lesson = {
  name: 'lose',
  title: 'A loss is “any”',
  text: [
    'A loss is the mirror of a win: `lossOf` combines the `clicked$` of the mines, and asks whether `some` one is true.',
    'When mine `c` goes off, mine `a` is shown too. Its face changes but its `clicked$` does not, or showing the mines after a win would lose the game. The last reveal comes after the end, and is refused.',
  ],
  challenge: 'Add a `C` before the `c`. Why does the loss now come later?',
  layout,
  given: `
    move$        --b---c---a--
  `,
  expected: `
    a.clicked$   f------------
    c.clicked$   f-----t------
    loss$        f-----t------
    a.face$      c-----m------
  `,
  letters: {
    move$: movesOf(layout),
    'a.clicked$': BOOLEANS,
    'c.clicked$': BOOLEANS,
    loss$: BOOLEANS,
    'a.face$': FACES,
  },
  streams(context) {
    playMoves(context);
    const { board } = context.game;
    return {
      'a.clicked$': board.cell(0).clicked$,
      'c.clicked$': board.cell(2).clicked$,
      loss$: lossOf(board.cells),
      'a.face$': board.cell(0).face$,
    };
  },
};
