import { BOOLEANS, FACES } from '../../../marbles/letters.ts';
import { movesOf, playMoves } from '../inputs.ts';
import type { Lesson } from '../lesson.ts';

const layout = ['.*.'];

export const cell: Lesson = {
  name: 'cell',
  title: 'A cell and its binding',
  text: [
    'A `BehaviorSubject` is a stream that holds a value: it emits it at once to each subscriber, and again whenever it is set. A cell keeps `mark$` and `clicked$` in two of them. `combineLatest` joins their latest values, from which comes `face$`. The view subscribes to that, so nobody ever tells it to repaint.',
    'Cell `a` is marked three times, which takes it through flag and question mark and back, and is then revealed. The reveal in frame 4 changes nothing, because the flag guards the cell.',
  ],
  challenge: {
    question: 'Without the last `A`, what does the last reveal do?',
    choices: ['It opens the cell', 'Nothing'],
    right: 1,
    task: 'In `move$`, a small letter reveals that cell and a capital marks it. Remove the last `A`: choose the marble and press Remove, or edit the text below.',
    goal: { mark$: /^n\S+ f\S+ q\S+$/, clicked$: /^f@0$/, move$: /a@\d+$/ },
    answer: { move$: '--A-a-A-----a--' },
    reason:
      'The cell keeps its question mark, which guards it as a flag does. So clicked$ stays false, and face$ has nothing new to say.',
  },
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
