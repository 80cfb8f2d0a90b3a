import type { Outcome } from '../cell.ts';
import type { Ending, Recording } from './recording.ts';

const CHEAT = 2;
const GUESSING_LOSES = [6, 7];
const FIRST_SELF_SPREADING = 11;

export function lackingRules(mode: string): RangeError {
  return new RangeError(`The game was played in ${mode}, whose rules Marblesweeper lacks.`);
}

/** Holds a replay to the ending that its file states, so that a rule we do not know is noticed. */
export function asStated(stated: Ending | 'not won' | 'finished'): Recording['mustEnd'] {
  const either: Record<string, Ending[]> = {
    'not won': ['lost', 'unfinished'],
    finished: ['won', 'lost'],
  };
  return {
    in: either[stated] ?? [stated as Ending],
    otherwise: (ending) =>
      `The file says that the game was ${stated}, but played again it is ${ending}. It is cut off or damaged, or follows rules that Marblesweeper lacks.`,
  };
}

/**
 * Refuses those modes of RMV and EVF that the ordinary rules would replay wrongly. Two of them
 * differ only in that a guess can lose on a safe cell, so their games pass if they end as stated.
 */
export function checkMode(mode: number, stated: Ending | 'not won'): Recording['mustEnd'] {
  if (mode === CHEAT) throw lackingRules('cheat mode');
  if (mode >= FIRST_SELF_SPREADING) throw lackingRules(`mode ${mode}`);
  if (!GUESSING_LOSES.includes(mode) || stated === 'unfinished') return asStated(stated);
  const { message } = lackingRules(`mode ${mode} (a guess loses, even on a safe cell)`);
  const outcome: Outcome = stated === 'won' ? 'won' : 'lost';
  return { in: [outcome], otherwise: () => message };
}
