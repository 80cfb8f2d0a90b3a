import { inputsProblem, refuse, setupProblem } from '../checks.ts';
import { Game as CoreGame, type Inputs as CoreInputs } from '../game.ts';
import { fieldOf, layoutProblem, type Layout } from '../minefield.ts';
import type { GameRecord, Setup } from '../record.ts';
import type { Rules } from '../rules.ts';
import { isRanked, vetoRankedPause } from '../shared/what-counts.ts';
import { replayOn, STILL } from './replay.ts';
import { parseRecord } from './schema.ts';

/** All that a game takes from the outside world. */
export type Inputs = Pick<CoreInputs, 'now' | 'random'>;

/** One game: moves go in through `play`, and everything else follows. A ranked one has no pause. */
export class Game extends CoreGame {
  constructor(setup: Setup, inputs: Inputs) {
    refuse(setupProblem(setup) ?? inputsProblem(inputs));
    super(setup, { now: inputs.now, random: inputs.random, veto: vetoRankedPause });
  }

  /** A game on exactly this layout, such as `['..*', '...']`. */
  static override fromLayout(layout: Layout, inputs: Inputs, rules?: Partial<Rules>): Game {
    refuse(layoutProblem(layout));
    return new Game({ ...fieldOf(layout), layout, rules, practice: true }, inputs);
  }

  get isRanked(): boolean {
    return isRanked(this);
  }
}

/**
 * The game that a record describes. From its last move on, it runs by `inputs`; without them its
 * clock stands still. Throws an error that names the cause if the record is not sound.
 */
export function replay(record: GameRecord, inputs: Inputs = STILL): Game {
  refuse(inputsProblem(inputs));
  const sound = parseRecord(record);
  return replayOn(
    sound,
    () => inputs.now(),
    (now) => new Game(sound, { now, random: inputs.random }),
  );
}
