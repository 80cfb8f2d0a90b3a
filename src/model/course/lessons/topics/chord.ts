import { map } from 'rxjs';
import { mouseMovesOf } from '../../../shared/mouse.ts';
import { DIGITS, STATUSES } from '../../../marbles/letters.ts';
import { BUTTONS, cellsOf, pressesOf } from '../inputs.ts';
import type { Lesson } from '../lesson.ts';

const layout = ['*..*', '....'];

export const chord: Lesson = {
  name: 'chord',
  title: 'The chord and the 1.5 click',
  text: [
    'With both buttons down, the first to come up makes a chord, and the second makes nothing. A chord on a number opens its other neighbours if it has that many flags around it. After revealing `b`, the first chord here opens nothing, as there is no flag yet.',
    'Fast players save half a click. The right button flags `a` as it goes down and stays down; the pointer slides to `b`; the left button joins in, and letting go chords. No code knows this trick: it falls out of the same `scan`.',
  ],
  challenge: {
    question: 'If the flag goes on `e`, which is safe, what does the last chord do?',
    choices: ['Nothing', 'It opens the mine'],
    right: 1,
    task: 'Lose the game by a chord: change the `a` of `pointer$` to `e`.',
    goal: { move$: /m.*c@\d+$/, status$: /l/ },
    answer: { pointer$: 'b----------e--b------' },
    reason:
      'A chord counts the flags, and trusts them. It opens four cells as before, but one is the mine.',
  },
  layout,
  given: `
    pointer$   b----------a--b------
    button$    -Ll--LRlr---R---Llr--
  `,
  expected: `
    move$      --r----c----m----c---
    opened$    --1----0----0----4---
    status$    r-p------------------
  `,
  letters: {
    pointer$: { ...cellsOf(layout), x: null },
    button$: BUTTONS,
    move$: { r: 'reveal', m: 'mark', c: 'chord' },
    opened$: DIGITS,
    status$: STATUSES,
  },
  streams(context) {
    const { game } = context;
    const isOpen = (cell: number): boolean => game.board.cell(cell).clicked;
    mouseMovesOf(pressesOf(context), isOpen).subscribe((move) => game.play(move));
    return {
      move$: game.move$.pipe(map(({ kind }) => kind)),
      opened$: game.turn$.pipe(
        map(({ effect }) => (effect.kind === 'open' ? effect.cells.length : 0)),
      ),
      status$: game.status$,
    };
  },
};
