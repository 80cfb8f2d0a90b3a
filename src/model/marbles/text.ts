export interface Marble {
  readonly frame: number;
  /** Also `|` for completion, `#` for an error, and `^` and `!` for a subscription's two ends. */
  readonly letter: string;
}

export const MAX_FRAMES = 60;
/** Spaces take no frame, so the text has a limit of its own. */
const MAX_CHARACTERS = 4 * MAX_FRAMES;
const MAX_TEST_CHARACTERS = 10_000;

const TIME = /(?<=^| )(\d+(?:\.\d+)?)(ms|s|m) /g;
const TOKEN = /(?<=^| )(\d+(?:\.\d+)?)(ms|s|m) |[^ ]/gu;
const MS: Readonly<Record<string, number>> = { ms: 1, s: 1000, m: 60_000 };

/** Why this is not marble text for a line of a test, or null if it is. Null letters allow any. */
export function syntaxProblem(text: string, letters: object | null): string | null {
  if (text.length > MAX_TEST_CHARACTERS) {
    return `A line may have at most ${MAX_TEST_CHARACTERS} characters.`;
  }
  let isInGroup = false;
  const timeless = text.replace(TIME, (time) => ' '.repeat(time.length));
  for (const [index, character] of [...timeless].entries()) {
    const which = `"${character}" at position ${index + 1}`;
    if (character === '(' && isInGroup) return `${which} opens a group inside a group.`;
    if (character === ')' && !isInGroup) return `${which} closes a group that was never opened.`;
    if (character === '!') return `${which} belongs in the marbles of a subscription.`;
    if ('()'.includes(character)) isInGroup = !isInGroup;
    else if (letters && !'- |#^'.includes(character) && !Object.hasOwn(letters, character)) {
      const known = Object.keys(letters).filter((letter) => !'|#^!'.includes(letter));
      return `${which} is not a marble of this line. Use ${known.join(' ')} or "-".`;
    }
  }
  return isInGroup ? 'A group is still open: close it with ")".' : null;
}

/** A line of expected subscriptions has commas between them. */
export function subscriptionsIn(text: string): string[] {
  return text.split(',').filter((part) => part.includes('^'));
}

/** The same as `syntaxProblem`, for such a line. */
export function subscriptionsProblem(text: string): string | null {
  const marks = text
    .replaceAll(',', ' , ')
    .replace(TIME, '')
    .replace(/[- ()]/g, '');
  const isGood = marks.split(',').every((part) => ['', '^', '^!'].includes(part));
  return isGood
    ? syntaxProblem(text.replaceAll('!', '-'), null)
    : 'Write each subscription as --^--!, or as --^ if it never ends, with commas between them.';
}

/** The same for a lesson, which is short, counts in frames and never ends. */
export function marblesProblem(text: string, letters: object | null): string | null {
  if (text.length > MAX_CHARACTERS) return `A line may have at most ${MAX_CHARACTERS} characters.`;
  if (text.search(TIME) >= 0) {
    return 'A lesson counts in frames, not in units of time: write one "-" for each frame.';
  }
  const end = /[|#^!]/.exec(text);
  if (end) {
    return `"${end[0]}" at position ${end.index + 1} cannot be used: these streams run from the first frame, and never end or fail.`;
  }
  const frames = framesIn(text);
  const tooLong = `A line may last ${MAX_FRAMES} frames, and this lasts ${frames}.`;
  return syntaxProblem(text, letters) ?? (frames > MAX_FRAMES ? tooLong : null);
}

/** A group such as `(ab)`. Its marbles share the first of the frames that it uses up. */
export interface Group {
  readonly frame: number;
  readonly text: string;
}

/** Reads marble text as `TestScheduler.run` does. Frame 0 is at the `^`, if there is one. */
export function parse(text: string): { marbles: Marble[]; groups: Group[]; frames: number } {
  const marbles: Marble[] = [];
  const groups: Group[] = [];
  let frame = 0 - Math.max(0, text.trimStart().indexOf('^'));
  let group: Group | null = null;
  for (const [token, time, unit = ''] of text.matchAll(TOKEN)) {
    if (token === '(') group = { frame, text: '' };
    if (group) group = { frame: group.frame, text: group.text + token };
    if (!time && !'-()^'.includes(token))
      marbles.push({ frame: group?.frame ?? frame, letter: token });
    if (token === ')' && group) groups.push(group);
    if (token === ')') group = null;
    frame += time ? Number(time) * (MS[unit] ?? 1) : 1;
  }
  return { marbles, groups, frames: frame };
}

export function framesIn(text: string): number {
  return parse(text).frames;
}

export function marblesOf(text: string): Marble[] {
  return parse(text).marbles;
}

/** The marbles of one frame as they are written: nothing, a letter or a group. */
export function textAt(marbles: readonly Marble[], frame: number): string {
  const letters = marbles.filter((marble) => marble.frame === frame).map(({ letter }) => letter);
  return letters.length > 1 ? `(${letters.join('')})` : letters.join('');
}

/** Writes marble text. Null if a marble falls in the frames that a group's characters use up. */
export function textOf(marbles: readonly Marble[], frames: number): string | null {
  const wait = (gap: number): string => (gap > MAX_FRAMES ? ` ${gap}ms ` : '-'.repeat(gap));
  let text = '';
  let next = 0;
  for (const frame of [...new Set(marbles.map(({ frame }) => frame))].sort((a, b) => a - b)) {
    if (frame < next) return null;
    const written = textAt(marbles, frame);
    text += wait(frame - next) + written;
    next = frame + [...written].length;
  }
  return text + wait(Math.max(0, frames - next));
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
