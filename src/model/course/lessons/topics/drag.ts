import { map, tap } from 'rxjs';
import { holdOf, mouseMovesOf } from '../../../shared/mouse.ts';
import { BUTTONS, cellsOf, movesOf, pressesOf } from '../inputs.ts';
import type { Lesson } from '../lesson.ts';

const layout = ['.*.*.'];
const places = { ...cellsOf(layout), x: null };

export const drag: Lesson = {
  name: 'drag',
  title: 'A click against a drag',
  text: [
    'A press is not yet a move. `mouseMovesOf` folds the presses into the state of the mouse with `scan`, and reveals only when the left button comes up, at the cell under the pointer then. `L` is the button going down, and `l` is it coming up.',
    'First comes a click on `a`. Then the button goes down on `b`, a mine, and the pointer slides to `c` before letting go. `holdOf` reads the same presses to say which cell looks pressed; `x` is none.',
  ],
  challenge: {
    question: 'The button goes down on `b`, and comes up off the board. Which cell opens?',
    choices: ['b', 'None'],
    right: 1,
    task: 'Change the `c` of `pointer$` to `x`, which is off the board.',
    goal: { move$: /x/ },
    answer: { pointer$: 'a-----b---x----' },
    reason: 'The move is a reveal of no cell. That is how a player takes a press back.',
  },
  layout,
  given: `
    pointer$   a-----b---c----
    button$    --L-l---L---l--
  `,
  expected: `
    hold$      x-a-x---b-c-x--
    move$      ----a-------c--
  `,
  letters: {
    pointer$: places,
    button$: BUTTONS,
    hold$: places,
    move$: { ...movesOf(layout), x: { kind: 'reveal', cell: null } },
  },
  streams(context) {
    const { game } = context;
    const press$ = pressesOf(context);
    const move$ = mouseMovesOf(press$, (cell) => game.board.cell(cell).clicked);
    return {
      hold$: holdOf(press$).pipe(map((hold) => hold?.cell ?? null)),
      move$: move$.pipe(tap((move) => game.play(move))),
    };
  },
};
