import { Subject } from 'rxjs';
import { gesturesOf, moveOfGesture, type Touch } from '../../../shared/touch.ts';
import { FACES } from '../../../marbles/letters.ts';
import type { Lesson } from '../lesson.ts';

const LONG_PRESS_FRAMES = 4;
const finger = (kind: Touch['kind'], x = 0): Touch => ({ kind, cell: 0, x, y: 0 });

export const touch: Lesson = {
  name: 'touch',
  title: 'Tap, long press and pan',
  text: [
    'Each touch is a race between the finger and a timer. `gesturesOf` starts one with `switchMap` when a finger comes down, `d`, and `take(1)` keeps only the winner. Here a long press takes four frames.',
    'The first touch is held until the timer wins, so it marks, and lifting the finger, `u`, does nothing more. The second slides, `s`: it is a pan, and makes no move. The third only wobbles, `w`, so it is a tap, which the flag then stops.',
  ],
  challenge: {
    question: 'If the first finger lifts in frame 3, what does it do?',
    choices: ['It flags the cell', 'It opens the cell', 'Both'],
    right: 1,
    task: 'Move the first `u` of `touch$` to frame 3.',
    goal: { gesture$: /^t@[2-5]\b/ },
    answer: { touch$: '-d-u------d-s---u--dwu--' },
    reason:
      'The finger wins the race, so it is a tap. take(1) then unsubscribes from the timer, which never fires.',
  },
  layout: ['.*.'],
  given: `
    touch$     -d-----u--d-s---u--dwu--
  `,
  expected: `
    gesture$   -----l---------------t--
    a.face$    c----f------------------
  `,
  letters: {
    touch$: { d: finger('down'), u: finger('up'), w: finger('move', 3), s: finger('move', 40) },
    gesture$: { t: 'tap', l: 'long-press' },
    'a.face$': FACES,
  },
  streams({ game, input }) {
    const cell = game.board.cell(0);
    const gesture$ = gesturesOf(input<Touch>('touch$'), LONG_PRESS_FRAMES);
    const gestures = new Subject<string>();
    gesture$.subscribe((gesture) => {
      gestures.next(gesture.kind);
      game.play(moveOfGesture(gesture, cell.clicked, false));
    });
    return { gesture$: gestures, 'a.face$': cell.face$ };
  },
};
