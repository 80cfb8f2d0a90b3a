import type { Outcome } from '../cell.ts';
import type { Recording } from './recording.ts';

const CHEAT = 2;
const GUESSING_LOSES = [6, 7];
const FIRST_SELF_SPREADING = 11;

export function lackingRules(mode: string): RangeError {
  return new RangeError(`The game was played in ${mode}, whose rules Marblesweeper lacks.`);
}

/**
 * Refuses those modes of RMV and EVF that the ordinary rules would replay wrongly. Two of them
 * differ only in that a guess can lose on a safe cell, so their games pass if they end as stated.
 */
export function checkMode(mode: number, stated: Outcome | null): Recording['mustEnd'] {
  if (mode === CHEAT) throw lackingRules('cheat mode');
  if (mode >= FIRST_SELF_SPREADING) throw lackingRules(`mode ${mode}`);
  if (!GUESSING_LOSES.includes(mode) || !stated) return undefined;
  const { message } = lackingRules(`mode ${mode} (a guess loses, even on a safe cell)`);
  return { in: [stated], otherwise: message };
}
