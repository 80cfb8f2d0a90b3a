// @vitest-environment happy-dom
import { Subject } from 'rxjs';
import { expect, test } from 'vitest';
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
  SEEDS,
} from '../games.ts';
import { progressOf } from './model.ts';
import { mountProgress } from './mount.ts';
import { bindProgress } from './view.ts';

const percentOf = (game) => Math.floor((100 * (71 - safeCellsOf(game).length)) / 71);
const barsOn = (page) => page.all('#notes progress').map(({ value }) => value);

test.each(SEEDS)('the model takes game %i from 0 to 100, once a move', (seed) => {
  const game = newGame(seed);
  const percents = collect(progressOf(game));
  const expected = [0];
  for (let cell = MIDDLE; cell !== undefined; [cell] = safeCellsOf(game)) {
    game.play(reveal(cell));
    expected.push(percentOf(game));
  }
  expect(percents).toEqual(expected);
});

test('the model can join a game late, and counts neither a flag nor a mine', () => {
  const game = newGame();
  game.play(reveal(MIDDLE));
  const percents = collect(progressOf(game));
  game.play(mark(minesOf(game)[0]));
  game.play(reveal(minesOf(game)[1]));
  expect(percents).toEqual([percentOf(game)]);
});

test('the view shows each value, and leaves when it is unsubscribed from', async () => {
  const percents = new Subject();
  const page = await openFeature(() => bindProgress(percents));
  percents.next(40);
  expect(page.field('Cleared')).toMatchObject({ value: 40, max: 100 });
  expect(await page.unmount()).toEqual([]);
  expect(percents.observed).toBe(false);
});

test('the controller hides the bar under another scene, and follows each new game', async () => {
  const page = await openFeature(mountProgress);
  const { session, stage } = page.services;
  await page.play(reveal(MIDDLE));
  const replay = stage.show(newGame());
  expect(barsOn(page)).toEqual([]);
  replay.unsubscribe();
  expect(barsOn(page)).toEqual([percentOf(session.game)]);
  await page.press('New game');
  expect(barsOn(page)).toEqual([0]);
  expect(await page.unmount()).toEqual([]);
});

test('the progress has a lane in Streams', async () => {
  const page = await openFeature(mountProgress);
  const heard = collect(page.services.watcher.heard$);
  await page.play(reveal(MIDDLE));
  expect(heard).toEqual([{ name: 'progress$', value: percentOf(page.services.session.game) }]);
});

test('the inputs are released when the output is unsubscribed from', () => {
  expect(leaksOf(progressOf), LEAK).toBe(0);
});
