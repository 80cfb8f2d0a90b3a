import { winOf } from '../../../outcome.ts';
import { BOOLEANS } from '../../../marbles/letters.ts';
import { movesOf, playMoves } from '../inputs.ts';
import type { Lesson } from '../lesson.ts';

const layout = ['.*.'];

export const win: Lesson = {
  name: 'win',
  title: 'A win is “all”',
  text: [
    'No code counts the open cells. `winOf` hands the `clicked$` of every safe cell to `combineLatest`, which emits the latest value of each whenever one changes, and asks whether `every` one is true.',
    'The first reveal leaves the answer false, and `distinctUntilChanged` keeps that quiet. The flag on the mine plays no part.',
  ],
  challenge: {
    question: 'If `c` is revealed before the flag is set, when does `win$` say true?',
    choices: ['When c opens', 'When the flag is set'],
    right: 0,
    task: 'Move the marbles of `move$` so that the game is won in frame 5.',
    goal: { win$: /t@5$/ },
    answer: { move$: '---a-cB-----' },
    reason: 'The win comes with the last safe cell, whichever that is. It waits for no flag.',
  },
  layout,
  given: `
    move$        ---a--B--c--
  `,
  expected: `
    a.clicked$   f--t--------
    c.clicked$   f--------t--
    win$         f--------t--
  `,
  letters: {
    move$: movesOf(layout),
    'a.clicked$': BOOLEANS,
    'c.clicked$': BOOLEANS,
    win$: BOOLEANS,
  },
  streams(context) {
    playMoves(context);
    const { board } = context.game;
    return {
      'a.clicked$': board.cell(0).clicked$,
      'c.clicked$': board.cell(2).clicked$,
      win$: winOf(board.cells),
    };
  },
};
