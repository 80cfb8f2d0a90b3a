// The library. Whatever is exported here has to keep working, so it is no more than users need.
export { Game, type Inputs } from './model/game.ts';
export { replay } from './model/records/library.ts';
export { seededRandom } from './model/random.ts';
export {
  bestMove,
  findHint,
  generateNoGuess,
  mineProbabilities,
  type Position,
} from './model/solver/library.ts';
export { cuesOf, type Cue } from './model/shared/cues.ts';

export type { Face } from './model/cell.ts';
export type { Point } from './model/grid.ts';
export type { Effect, Move, TimedMove } from './model/move.ts';
export type { GameRecord, Setup } from './model/record.ts';
export type { Rules } from './model/rules.ts';
export type { Status } from './model/status.ts';
export type { Turn } from './model/turn.ts';
