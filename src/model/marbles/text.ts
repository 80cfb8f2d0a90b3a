import { TestScheduler } from 'rxjs/testing';
import type { Letters } from './letters.ts';

export interface Marble {
  readonly frame: number;
  readonly letter: string;
}

export const MAX_FRAMES = 60;
/** Spaces take no frame, so the text has a limit of its own. */
const MAX_CHARACTERS = 4 * MAX_FRAMES;

/** Why this is not marble text for a line with these letters, or null if it is. */
export function marblesProblem(text: string, letters: Letters): string | null {
  if (text.length > MAX_CHARACTERS) return `A line may have at most ${MAX_CHARACTERS} characters.`;
  if (/(^| )[\d.]+(ms|s|m) /.test(text)) {
    return 'A lesson counts in frames, not in units of time: write one "-" for each frame.';
  }
  let isInGroup = false;
  for (const [index, character] of [...text].entries()) {
    const which = `"${character}" at position ${index + 1}`;
    if (character === '(' && isInGroup) return `${which} opens a group inside a group.`;
    if (character === ')' && !isInGroup) return `${which} closes a group that was never opened.`;
    if ('()'.includes(character)) isInGroup = !isInGroup;
    else if ('|#^!'.includes(character)) {
      return `${which} cannot be used: these streams run from the first frame, and never end or fail.`;
    } else if (!'- '.includes(character) && !Object.hasOwn(letters, character)) {
      return `${which} is not a marble of this line. Use ${Object.keys(letters).join(' ')} or "-".`;
    }
  }
  if (isInGroup) return 'A group is still open: close it with ")".';
  const frames = framesIn(text);
  return frames > MAX_FRAMES
    ? `A line may last ${MAX_FRAMES} frames, and this lasts ${frames}.`
    : null;
}

export function framesIn(text: string): number {
  return text.replaceAll(' ', '').length;
}

/** Reads marble text, just as a test does. */
export function marblesOf(text: string): Marble[] {
  return TestScheduler.parseMarbles(text.replaceAll(' ', '')).map(({ frame, notification }) => ({
    frame: frame / TestScheduler.frameTimeFactor,
    letter: notification.kind === 'N' ? String(notification.value) : '',
  }));
}

/** Writes marble text. Null if a marble falls in the frames that a group's characters use up. */
export function textOf(marbles: readonly Marble[], frames: number): string | null {
  let text = '';
  for (const frame of [...new Set(marbles.map(({ frame }) => frame))].sort((a, b) => a - b)) {
    if (frame < text.length) return null;
    const letters = marbles.filter((marble) => marble.frame === frame).map(({ letter }) => letter);
    text =
      text.padEnd(frame, '-') + (letters.length > 1 ? `(${letters.join('')})` : letters.join(''));
  }
  return text.padEnd(frames, '-');
}

/** The first place at which two lines differ, and its frame. Null if they are the same. */
export function firstDifference(
  expected: readonly Marble[],
  actual: readonly Marble[],
): { index: number; frame: number } | null {
  for (let index = 0; index < Math.max(expected.length, actual.length); index++) {
    const [wanted, got] = [expected[index], actual[index]];
    if (wanted?.frame === got?.frame && wanted?.letter === got?.letter) continue;
    return { index, frame: Math.min(wanted?.frame ?? Infinity, got?.frame ?? Infinity) };
  }
  return null;
}
