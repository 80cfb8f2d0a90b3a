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
