/** The first pattern that fits decides. Each also fits a cut or mistyped text, whose reader says what is wrong. */
const PATTERNS = {
  backup: /^\{[^]*?"format"\s*:\s*"marblesweeper-backup"/,
  record: /^\{[^]*?"(version|moves)"\s*:/,
  'web-page': /^<(!doctype html|html)/i,
  'tatham-save': /^SAVEFILE *:/,
  rawvf: /^[ \t]*(RawVF_Version[ \t]*:|Width[ \t]*:[ \t]*\d|Board[ \t]*:[ \t]*$)/im,
  position: /^\d+ *[x×] *\d+ *[x×] *\d+\s+[\dA-Z?]/i,
  'game-id': /^(\S*#|\S*[#&]id=|id=)?\d+(x\d+)?(n\d+)?a?(:|#|%3A|%23)/i,
  link: /^(\S*[#&])?(layout|board|id)=/i,
  pttacg: /^(\S*[?&])?b=\d+(&|\s*$)/i,
  hex: /^([\da-f]{2}\s+){3}[\da-f][\da-f\s]*$/i,
  grid: /^(\d[^\r\n]{0,40}[\r\n]\s*)?[*.]\s*[*.][*. \t]*([\r\n]|$)/,
} as const;

export type TextKind = keyof typeof PATTERNS;

/** More than the largest board takes in any format. */
export const TELLING_LENGTH = 64_000;

/** What a text holds, judged by its start alone. Its file's name is no guide, and a paste has none. */
export function kindOfText(text: string): TextKind | undefined {
  const start = text.trimStart().slice(0, TELLING_LENGTH).trimEnd();
  return (Object.keys(PATTERNS) as TextKind[]).find((kind) => PATTERNS[kind].test(start));
}

/** For what is in no format that we know, as opposed to being a damaged file of one. */
export class UnknownFormatError extends RangeError {}
