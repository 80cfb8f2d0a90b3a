import { interval, map, Subject } from 'rxjs';
import { ticksOf } from '../../../timer.ts';
import { STATUSES } from '../../../marbles/letters.ts';
import { reportSubscriptions, type Subscribing } from '../../../marbles/subscriptions.ts';
import { movesOf, playMoves, SUBSCRIPTIONS, TICKS } from '../inputs.ts';
import type { Lesson } from '../lesson.ts';

const layout = ['.*.'];

export const timer: Lesson = {
  name: 'timer',
  title: 'The gated timer',
  text: [
    'Nothing starts or stops the timer. `switchMap` turns each value into a stream, and listens only to the latest. `ticksOf` turns the status `playing` into an `interval`, which ticks steadily, and any other into `EMPTY`, which has no values.',
    'The bar shows when the `interval` is subscribed to. Here it ticks every third frame. The pause, `p`, cancels it, and the resume, `u`, starts a new one that counts from nought. So the game reads its time from a clock, and never counts ticks.',
  ],
  challenge: {
    question:
      'The game resumes in frame 12. If it was paused in frame 7, two frames after a tick, when is the next tick?',
    choices: ['In frame 13', 'In frame 15'],
    right: 1,
    task: 'Move the pause, `p`, to frame 7.',
    goal: { status$: /z@7 p/ },
    answer: { move$: '--a----p----u------c--' },
    reason:
      'The two frames are lost: a new subscription is a new interval, which counts from nought.',
  },
  layout,
  given: `
    move$      --a------p--u------c--
  `,
  expected: `
    status$    r-p------z--p------w--
    interval   --[------]--[------]--
    ticks$     -----t--t------t--t---
  `,
  letters: {
    move$: { ...movesOf(layout), p: { kind: 'pause' }, u: { kind: 'resume' } },
    status$: STATUSES,
    interval: SUBSCRIPTIONS,
    ticks$: TICKS,
  },
  streams(context) {
    playMoves(context);
    const { status$ } = context.game;
    const subscriptions = new Subject<Subscribing>();
    const interval$ = interval(3).pipe(reportSubscriptions((event) => subscriptions.next(event)));
    const ticks$ = ticksOf(status$, interval$).pipe(map(() => 'tick'));
    return { status$, interval: subscriptions, ticks$ };
  },
};
