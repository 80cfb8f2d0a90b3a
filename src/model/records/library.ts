import { inputsProblem, refuse } from '../checks.ts';
import type { Game, Inputs } from '../game.ts';
import type { GameRecord } from '../record.ts';
import { replay as replaySound, STILL } from './replay.ts';
import { parseRecord } from './schema.ts';

/**
 * The game that a record describes. From its last move on, it runs by `inputs`; without them its
 * clock stands still. Throws an error that names the cause if the record is not sound.
 */
export function replay(record: GameRecord, inputs: Inputs = STILL): Game {
  refuse(inputsProblem(inputs));
  return replaySound(parseRecord(record), { now: () => inputs.now(), random: inputs.random });
}
