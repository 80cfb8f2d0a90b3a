import { map, NEVER, Subject } from 'rxjs';
import { expect, it } from 'vitest';
import { Playback } from '../../../src/model/replay/playback.ts';
import { marbles } from '../../support/marbles.ts';

const MOVES = [0, 0, 100, 250].map((at) => ({ at }));

it(
  'follows the frames only while it plays, and stops by itself at the end',
  marbles(({ cold, hot, expectObservable, expectSubscriptions }) => {
    const playOrPause = '-p----h--p-------';
    const playhead = '  00-1-22--2-3-4---';
    const running = ['  -^----!', '---------^---!'];
    const frame$ = cold('--f-f-f-f', { f: 1 });
    const playback = new Playback([{ at: 4 }], 4, frame$);
    playback.run();
    hot(playOrPause).subscribe(() => playback.playOrPause());
    expectObservable(playback.playhead$.pipe(map(({ at }) => String(at)))).toBe(playhead);
    expectSubscriptions(frame$.subscriptions).toBe(running);
  }),
);

it('plays at the chosen speed, and starts again from the end', () => {
  const frames = new Subject();
  const playback = new Playback(MOVES, 250, frames);
  playback.run();
  playback.setSpeed(4);
  playback.play();
  frames.next(30);
  expect(playback.playhead).toEqual({ at: 120, moves: 3, isPlaying: true });
  frames.next(1000);
  expect(playback.playhead).toEqual({ at: 250, moves: 4, isPlaying: false });
  playback.play();
  expect(playback.playhead).toEqual({ at: 0, moves: 0, isPlaying: true });
});

it('steps through moves that share a time, and no further than the ends', () => {
  const playback = new Playback(MOVES, 250, NEVER);
  const visited = [-1, 1, 2, 3, 9].map((moves) => {
    playback.goTo(moves);
    return `${playback.playhead.moves} at ${playback.playhead.at}`;
  });
  expect(visited).toEqual(['0 at 0', '1 at 0', '2 at 0', '3 at 100', '4 at 250']);
  playback.seekBefore(3);
  expect(playback.playhead).toMatchObject({ at: 250, moves: 3 });
});

it(
  'goes back after a glance, unless it has been moved since',
  marbles(({ hot, expectObservable }) => {
    const glance = '-3-4-n-2---n-';
    const goTo = '  ---------1---';
    const moves = ' 03-4-0-2-1---';
    const playback = new Playback(MOVES, 250, NEVER);
    hot(glance).subscribe((to) => playback.preview(to === 'n' ? null : Number(to)));
    hot(goTo).subscribe((to) => playback.goTo(Number(to)));
    expectObservable(playback.playhead$.pipe(map(({ moves }) => String(moves)))).toBe(moves);
  }),
);

it.each([
  [0, 0],
  [1, 2],
  [99, 2],
  [100, 3],
  [999, 4],
])('a seek to %i ms shows %i moves', (at, moves) => {
  const playback = new Playback(MOVES, 250, NEVER);
  playback.seek(at);
  expect(playback.playhead.moves).toBe(moves);
});
