import { Game } from '../../src/model/game.ts';
import { seededRandom } from '../../src/model/random.ts';

export const reveal = (cell) => ({ kind: 'reveal', cell });
export const mark = (cell) => ({ kind: 'mark', cell });
export const chord = (cell) => ({ kind: 'chord', cell });
export const pause = { kind: 'pause' };
export const resume = { kind: 'resume' };

export const inputsOf = (now = () => 0) => ({ now, random: seededRandom(1) });

/** A game on a layout that is written as in a link: `..*-...`. */
export function gameOn(layout, { now, rules } = {}) {
  return Game.fromLayout(layout.split('-'), inputsOf(now), rules);
}

export const facesOf = (scene) => scene.cells.map(({ face }) => face);
