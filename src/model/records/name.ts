/** In code points, for the page and the ranking alike. */
export const MAX_NAME_LENGTH = 40;

/** As much of a name as the limit allows. */
export function clipName(name: string): string {
  return [...name.slice(0, 2 * MAX_NAME_LENGTH)].slice(0, MAX_NAME_LENGTH).join('');
}

/** A name as it is kept: one line, within the limit, and with no half of an emoji. */
export function cleanName(typed: string): string {
  return clipName(
    typed
      .replace(/\p{Cs}/gu, '')
      .replace(/[\p{Cc}\s]+/gu, ' ')
      .trim(),
  ).trim();
}
