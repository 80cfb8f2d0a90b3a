/** In UTF-16 units, as a text box counts them: most emoji take two. */
export const MAX_NAME_LENGTH = 40;

/** A name as it is kept: one line, within the limit, and with no half of an emoji at its end. */
export function cleanName(typed: string): string {
  return typed
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .trim()
    .slice(0, MAX_NAME_LENGTH)
    .replace(/\p{Cs}/gu, '')
    .trim();
}
