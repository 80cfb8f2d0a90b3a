// A mode is the two switches, No-guess and Ranked, as one word.
import type { Mode } from '../record.ts';

interface Switches {
  readonly noGuess: boolean;
  readonly ranked: boolean;
}

export function switchesOf(mode: Mode): Switches {
  return { noGuess: mode.endsWith('no-guess'), ranked: mode.startsWith('ranked') };
}

/** This mode, with some of its switches moved. */
export function modeWith(mode: Mode, moved: Partial<Switches>): Mode {
  const { noGuess, ranked } = { ...switchesOf(mode), ...moved };
  if (ranked) return noGuess ? 'ranked-no-guess' : 'ranked';
  return noGuess ? 'no-guess' : 'classic';
}
