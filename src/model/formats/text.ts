import { beginsWith } from './bytes.ts';

// Browsers and Node both have this, but the model is compiled with the types of neither.
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes?: Uint8Array, options?: { stream: boolean }): string };

/** Null if the bytes are not sound in that encoding. */
export function decoded(bytes: Uint8Array, encoding: string): string | null {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return null;
  }
}

/** One character to a byte, so it never fails. */
export function westernText(bytes: Uint8Array): string {
  // Unless it streams, Node takes Windows-1252 for Latin-1, which lacks letters such as Š.
  return new TextDecoder('windows-1252').decode(bytes, { stream: true });
}

/** A text file as any editor may have saved it. Each of our formats begins with ASCII. */
export function fileText(bytes: Uint8Array): string {
  if (beginsWith(bytes, '\xff\xfe') || (bytes[1] === 0 && bytes[3] === 0)) {
    return new TextDecoder('utf-16le').decode(bytes);
  }
  if (beginsWith(bytes, '\xfe\xff') || (bytes[0] === 0 && bytes[2] === 0)) {
    return new TextDecoder('utf-16be').decode(bytes);
  }
  const body = beginsWith(bytes, '\xef\xbb\xbf') ? bytes.subarray(3) : bytes;
  return decoded(body, 'utf-8') ?? westernText(body);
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
