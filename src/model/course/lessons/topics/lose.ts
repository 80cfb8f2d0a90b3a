import { lossOf } from '../../../outcome.ts';
import { BOOLEANS, FACES } from '../../../marbles/letters.ts';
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
  challenge: {
    question: 'If `c` is flagged before it is revealed, what becomes of the loss?',
    choices: ['It never comes', 'It comes later', 'It stays where it is'],
    right: 1,
    task: 'Add a `C` to `move$`, before the `c`.',
    goal: { move$: /C.*c/, 'c.clicked$': /^f@0$/, loss$: /t/ },
    answer: { move$: '--b-C-c---a--' },
    reason:
      'The flag guards c, so the game goes on, and the reveal of a is no longer refused. Any mine will do.',
  },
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
