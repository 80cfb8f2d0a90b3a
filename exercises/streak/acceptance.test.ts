// @vitest-environment happy-dom
import { Subject } from 'rxjs';
import { expect, test } from 'vitest';
import { marbles } from '../../test/support/marbles.ts';
import { openFeature } from '../../test/support/page.ts';
import {
  collect,
  LEAK,
  leaksOf,
  mark,
  MIDDLE,
  minesOf,
  newGame,
  reveal,
  safeCellsOf,
} from '../games.ts';
import { streakOf } from './model.ts';
import { mountStreak } from './mount.ts';
import { bindStreak } from './view.ts';

test(
  'the model counts moves that open (o), ignores a mark (m), and starts again at a waste (w)',
  marbles(({ hot, expectObservable }) => {
    const moves = '   -o-o-m-w-w-o';
    const expected = '01-2---0---1';
    const game = newGame();
    const moveOf = {
      o: () => reveal(game.status === 'ready' ? MIDDLE : safeCellsOf(game)[0]),
      m: () => mark(minesOf(game)[0]),
      w: () => mark(MIDDLE),
    };
    hot(moves).subscribe((letter) => game.play(moveOf[letter]()));
    expectObservable(streakOf(game.turn$)).toBe(expected, [0, 1, 2]);
  }),
);

test('the view shows each value, and leaves when it is unsubscribed from', async () => {
  const streaks = new Subject();
  const page = await openFeature(() => bindStreak(streaks));
  streaks.next(7);
  expect(page.texts('#notes #streak')).toEqual(['Streak: 7']);
  expect(await page.unmount()).toEqual([]);
  expect(streaks.observed).toBe(false);
});

test('the controller follows each new game, and lets go of the old one', async () => {
  const page = await openFeature(mountStreak);
  const old = page.services.session.game;
  await page.play(reveal(MIDDLE));
  expect(page.texts('#streak')).toEqual(['Streak: 1']);
  await page.press('New game');
  old.play(reveal(safeCellsOf(old)[0]));
  expect(page.texts('#streak')).toEqual(['Streak: 0']);
  expect(await page.unmount()).toEqual([]);
});

test('the streak has a lane in Streams', async () => {
  const page = await openFeature(mountStreak);
  const heard = collect(page.services.watcher.heard$);
  await page.play(reveal(MIDDLE));
  expect(heard).toEqual([{ name: 'streak$', value: 1 }]);
});

test('the inputs are released when the output is unsubscribed from', () => {
  expect(
    leaksOf(({ turn$ }) => streakOf(turn$)),
    LEAK,
  ).toBe(0);
});
