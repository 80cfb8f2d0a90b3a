import { beginsWith } from './bytes.ts';

// Browsers and Node both have this, but the model is compiled with the types of neither.
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array, options?: { stream: boolean }): string };

/** Names stand at the start of a file. */
const SAMPLE_BYTES = 4096;

/**
 * Text in whichever code page the player's Windows used. This is a guess, so it never fails:
 * the first of `likely` that fits, or else Windows-1252.
 */
export function legacyText(bytes: Uint8Array, likely = ['utf-8', 'gb18030']): string {
  for (const encoding of likely) {
    // An accent and the letter after it nearly always make a Chinese character too.
    if (encoding === 'gb18030' && isWestern(bytes.subarray(0, SAMPLE_BYTES))) continue;
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      continue;
    }
  }
  return westernText(bytes);
}

/** Whether all that is not ASCII is an accented letter, or two small ones, in a Latin word. */
function isWestern(bytes: Uint8Array): boolean {
  const runs = [...westernText(bytes).matchAll(/\P{ASCII}+/gu)];
  return (
    runs.length > 0 &&
    runs.every(({ 0: run, index, input }) => {
      const neighbours = input.charAt(index - 1) + input.charAt(index + run.length);
      return /^(\p{L}|\p{Ll}{2})$/u.test(run) && /[a-z]/i.test(neighbours);
    })
  );
}

function westernText(bytes: Uint8Array): string {
  // Unless it streams, Node takes Windows-1252 for Latin-1, which lacks letters such as Š.
  return new TextDecoder('windows-1252').decode(bytes, { stream: true });
}

/** A text file as any editor may have saved it. Each of our formats begins with ASCII. */
export function fileText(bytes: Uint8Array, likely?: string[]): string {
  if (beginsWith(bytes, '\xff\xfe') || (bytes[1] === 0 && bytes[3] === 0)) {
    return new TextDecoder('utf-16le').decode(bytes);
  }
  if (beginsWith(bytes, '\xfe\xff') || (bytes[0] === 0 && bytes[2] === 0)) {
    return new TextDecoder('utf-16be').decode(bytes);
  }
  return legacyText(beginsWith(bytes, '\xef\xbb\xbf') ? bytes.subarray(3) : bytes, likely);
}

/** The lines that are not blank, trimmed, whatever ends them. */
export function* linesOf(text: string): Generator<string, undefined> {
  for (const [line] of text.matchAll(/[^\r\n]+/g)) {
    const trimmed = line.trim();
    if (trimmed) yield trimmed;
  }
}

/** Somebody else's text as one line, with nothing that steers a terminal or turns text round. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu, ' ').trim();
}

/** As `printable`, and short enough for a title or a message. */
export function label(text: string): string {
  const MOST_CHARACTERS = 100;
  const characters = [...printable(text.slice(0, 4 * MOST_CHARACTERS))];
  const isLong = characters.length > MOST_CHARACTERS;
  return characters.slice(0, MOST_CHARACTERS).join('') + (isLong ? '…' : '');
}
