/** A text file's content, whether an editor saved it as UTF-8, UTF-16 or Windows' "ANSI". */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // JSON starts with an ASCII character, so a zero gives away UTF-16 that has no byte order mark.
  if ((first === 0xff && second === 0xfe) || second === 0) return decode('utf-16le');
  if ((first === 0xfe && second === 0xff) || first === 0) return decode('utf-16be');
  try {
    return decode('utf-8', true);
  } catch {
    return decode('windows-1252');
  }

  function decode(encoding: string, fatal = false): string {
    return new TextDecoder(encoding, { fatal }).decode(bytes);
  }
}
