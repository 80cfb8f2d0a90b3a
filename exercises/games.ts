// For the acceptance tests: games as the page makes them, whose mines are laid by the first reveal.
// The course runs these tests in the page too, where there is no `vi` and RxJS cannot be patched.
import { isObservable } from 'rxjs';
import { expect } from 'vitest';
import { Game } from '../src/model/game.ts';
import { seededRandom } from '../src/model/random.ts';
import { PRESETS } from '../src/model/shared/presets.ts';
import { mark, reveal } from '../test/support/games.ts';

export { chord, mark, pause, resume, reveal } from '../test/support/games.ts';

/** With any of these, a reveal in the middle floods, and does not win. */
export const SEEDS = [1, 2, 3, 4, 5];
export const MIDDLE = 40;

export function newGame(seed = 1, field = PRESETS.beginner) {
  return new Game(field, { now: () => 0, random: seededRandom(seed) });
}

const covered = ({ cells }) => [...cells.keys()].filter((index) => !cells[index].clicked);
export const minesOf = (game) => covered(game).filter((i) => game.cells[i].content === 'mine');
export const safeCellsOf = (game) => covered(game).filter((i) => game.cells[i].content !== 'mine');

/** A list that fills with whatever the stream emits. */
export function collect(value$) {
  const values = [];
  value$.subscribe((value) => values.push(value));
  return values;
}

/** Whoever is subscribed to the subjects behind these objects' streams. */
export function listenersOf(owners) {
  const subjectOf = (stream$) => (stream$.source ? subjectOf(stream$.source) : stream$);
  const streams = owners.flatMap(Object.values).filter(isObservable);
  return [...new Set(streams.map(subjectOf))].flatMap(({ observers = [] }) => observers);
}

export const LEAK = 'Your stream was unsubscribed from, so no subscription to the game may be left';

/** Subscribes to a stream of a game that is under way, unsubscribes, and counts what still listens. */
export function leaksOf(streamOf) {
  const game = newGame();
  game.play(reveal(MIDDLE));
  const count = () => listenersOf([game, game.board, ...game.cells]).length;
  const before = count();
  const subscription = streamOf(game).subscribe();
  game.play(mark(minesOf(game)[0]));
  const during = count();
  subscription.unsubscribe();
  expect(during > before, 'Your stream must listen to the game').toBe(true);
  return count() - before;
}
