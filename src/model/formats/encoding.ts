import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { label } from './text.ts';

/**
 * A player's name, as it reads in the encoding that the reader chose. Older programs write it in
 * the code page of the player's Windows and do not say which, and a name is too short to tell.
 */
export type Name = (encoding?: string) => string;

/** A byte order mark wins over `encoding`. Bytes that are not valid become "�". */
export function fileText(bytes: Uint8Array, encoding = 'utf-8'): string {
  return legacyHookDecode(bytes, encoding);
}

export function isGarbled(text: string): boolean {
  return text.includes('\uFFFD');
}

/** A name that its format states to be UTF-8 needs no choice, unless it belies that. */
export function nameIn(bytes: Uint8Array, isStatedUtf8 = false): Name {
  const read: Name = (encoding) => label(fileText(bytes, encoding));
  return isStatedUtf8 && !isGarbled(read()) ? () => read() : read;
}
