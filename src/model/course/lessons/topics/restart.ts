import { interval, map, mergeMap, switchMap, type Observable } from 'rxjs';
import type { Game } from '../../../game.ts';
import type { Move } from '../../../move.ts';
import { seededRandom } from '../../../random.ts';
import { Session } from '../../../session.ts';
import { ticksOf } from '../../../timer.ts';
import { STATUSES } from '../../../marbles/letters.ts';
import { movesOf, TICKS } from '../inputs.ts';
import type { Lesson } from '../lesson.ts';

const layout = ['.*.'];

export const restart: Lesson = {
  name: 'restart',
  title: 'Restart and switchMap',
  text: [
    'A restart resets nothing: the session emits a new game on `game$`. Whoever listens follows it with `switchMap`, which unsubscribes from the old game as it subscribes to the new one. There is no unbinding to forget.',
    'The last line makes the mistake of using `mergeMap`. It never lets go of the abandoned game, whose timer ticks on for ever, even after the second game is won.',
  ],
  challenge: {
    question:
      'If the restart comes before the first move, does `merged$` still get too many ticks?',
    choices: ['Yes', 'No'],
    right: 1,
    task: 'Move the `n` of `restart$` to frame 0 or 1, before the first move.',
    goal: { status$: /^r@0 r@\d+ p/ },
    answer: { restart$: 'n------------------' },
    reason:
      'The two lines agree, because the old game never started its timer. But mergeMap is still subscribed to it: a leak can hide from a test.',
  },
  layout,
  given: `
    restart$    -------n-----------
    move$       --a------a----c----
  `,
  expected: `
    status$     r-p----r-p----w----
    switched$   ------t------t-----
    merged$     ------t---t--tt---t
  `,
  letters: {
    restart$: { n: 'new game' },
    move$: movesOf(layout),
    status$: STATUSES,
    switched$: TICKS,
    merged$: TICKS,
  },
  streams({ game, input, show }) {
    const session = new Session(game.record, { now: () => 0, random: seededRandom(0) });
    session.game$.subscribe(show);
    input('restart$').subscribe(() => session.start(game.record));
    input<Move>('move$').subscribe((move) => session.play(move));

    const ticks = ({ status$ }: Game): Observable<string> =>
      ticksOf(status$, interval(4)).pipe(map(() => 'tick'));
    return {
      status$: session.game$.pipe(switchMap(({ status$ }) => status$)),
      switched$: session.game$.pipe(switchMap(ticks)),
      merged$: session.game$.pipe(mergeMap(ticks)),
    };
  },
};
