import { map, NEVER, of, Subject } from 'rxjs';
import { expect, it } from 'vitest';
import { playheadOf } from '../../../src/model/replay/playback.ts';
import { marbles } from '../../support/marbles.ts';

const TIMES = { moves: [0, 0, 100, 250].map((at) => ({ at })), durationMs: 250 };
const PLAY = { kind: 'play-or-pause' };

function playheadsOf(control$, frame$ = NEVER) {
  const playheads = [];
  playheadOf(TIMES, control$, frame$).subscribe((playhead) => playheads.push(playhead));
  return playheads;
}

it(
  'follows the frames only while it plays, and stops by itself at the end',
  marbles(({ cold, hot, expectObservable, expectSubscriptions }) => {
    const controls = '-p----p--p-------';
    const playhead = '00-1-22--2-3-4---';
    const running = ['-^----!', '---------^---!'];
    const frame$ = cold('--f-f-f-f', { f: 1 });
    const times = { moves: [{ at: 4 }], durationMs: 4 };
    const playhead$ = playheadOf(times, hot(controls, { p: PLAY }), frame$);
    expectObservable(playhead$.pipe(map(({ at }) => String(at)))).toBe(playhead);
    expectSubscriptions(frame$.subscriptions).toBe(running);
  }),
);

it('plays at the chosen speed, and starts again from the end', () => {
  const [controls, frames] = [new Subject(), new Subject()];
  const playheads = playheadsOf(controls, frames);
  controls.next({ kind: 'speed', speed: 4 });
  controls.next(PLAY);
  frames.next(30);
  expect(playheads.at(-1)).toMatchObject({ at: 120, moves: 3, isPlaying: true });
  frames.next(1000);
  expect(playheads.at(-1)).toMatchObject({ at: 250, moves: 4, isPlaying: false });
  controls.next(PLAY);
  expect(playheads.at(-1)).toMatchObject({ at: 0, moves: 0, isPlaying: true, speed: 4 });
});

it('steps through moves that share a time, and no further than the ends', () => {
  const steps = [-1, 1, 1, 1, 9].map((by) => ({ kind: 'step', by }));
  const playheads = playheadsOf(of(...steps, { kind: 'remark', remark: { move: 3 } }));
  expect(playheads.slice(1).map(({ moves, at }) => `${moves} at ${at}`)).toEqual([
    '0 at 0',
    '1 at 0',
    '2 at 0',
    '3 at 100',
    '4 at 250',
    '3 at 250',
  ]);
});

it(
  'goes back after a preview, unless it has been moved since',
  marbles(({ hot, expectObservable }) => {
    const controls = '-3-4-n-2-b-n-';
    const moves = '   03-4-0-2-1---';
    const preview = (moves) => ({ kind: 'preview', moves });
    const [n, b] = [preview(null), { kind: 'step', by: -1 }];
    const control$ = hot(controls, { 2: preview(2), 3: preview(3), 4: preview(4), n, b });
    const playhead$ = playheadOf(TIMES, control$, NEVER);
    expectObservable(playhead$.pipe(map(({ moves }) => String(moves)))).toBe(moves);
  }),
);

it.each([
  [0, 0],
  [1, 2],
  [99, 2],
  [100, 3],
  [999, 4],
])('a seek to %i ms shows %i moves', (at, moves) => {
  expect(playheadsOf(of({ kind: 'seek', at })).at(-1).moves).toBe(moves);
});
