import { expect, test } from 'vitest';
import { PRESETS } from '../../src/model/boards/presets.ts';
import { seededRandom } from '../../src/model/random.ts';
import { Session } from '../../src/model/session.ts';
import { gameOn, inputsOf, mark, reveal } from '../support/games.ts';

test('a game that was left is no longer heard', () => {
  const session = new Session(PRESETS.beginner, inputsOf());
  const left = session.game;
  const cells = [];
  session.turn$.subscribe(({ move }) => cells.push(move.cell));
  session.start(PRESETS.beginner);
  left.play(mark(1));
  session.play(mark(2));
  expect(cells).toEqual([2]);
});

test('a visit changes the scene and not the game, and a new game ends it', () => {
  const session = new Session(PRESETS.beginner, inputsOf());
  const [first, other] = [session.game, gameOn('.*')];
  session.visit(other);
  expect(session.game).toBe(first);
  expect(session.scene).toBe(other);
  session.start(PRESETS.easy);
  expect(session.scene).toBe(session.game);
});

test('a seed gives the same mines for the same first click', () => {
  const session = new Session(PRESETS.beginner, inputsOf());
  const layoutFor = (seed) => {
    session.start(PRESETS.expert, seededRandom(seed));
    session.play(reveal(100));
    return session.game.record.layout;
  };
  expect(layoutFor(7)).toEqual(layoutFor(7));
  expect(layoutFor(7)).not.toEqual(layoutFor(8));
});
