import { BOOLEANS, FACES } from '../../marbles/letters.ts';
import { movesOf, playMoves } from '../inputs.ts';
import type { Lesson } from '../lesson.ts';

const layout = ['.*.'];

export const cell: Lesson = {
  name: 'cell',
  title: 'A cell and its binding',
  text: [
    'A cell keeps its state in `BehaviorSubject`s, so each has a value from the first frame. Its view binds to one stream, `face$`, which `combineLatest` derives from them. Nobody ever tells the view to repaint.',
    'Cell `a` is marked three times, which takes it through flag and question mark and back, and is then revealed. The reveal in frame 4 changes nothing, because the flag guards the cell.',
  ],
  challenge: 'Remove the last `A`. Why does the cell never open?',
  layout,
  given: `
    move$      --A-a-A--A--a--
  `,
  expected: `
    mark$      n-f---q--n-----
    clicked$   f-----------t--
    face$      c-f---q--c--1--
  `,
  letters: {
    move$: movesOf(layout),
    mark$: { n: 'none', f: 'flag', q: 'question' },
    clicked$: BOOLEANS,
    face$: FACES,
  },
  streams(context) {
    playMoves(context);
    const { mark$, clicked$, face$ } = context.game.board.cell(0);
    return { mark$, clicked$, face$ };
  },
};
