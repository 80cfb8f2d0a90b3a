/** The first pattern that fits decides. Each also fits a cut or mistyped text, whose reader says what is wrong. */
const PATTERNS = [
  ['backup', /^\{[^]*?"format"\s*:\s*"marblesweeper-backup"/],
  ['record', /^\{[^]*?"(version|moves)"\s*:/],
  ['course', /^\S*#(course&|assignment=|exercise=)/],
  ['web-page', /^<(!doctype html|html)/i],
  ['tatham-save', /^SAVEFILE *:/],
  ['rawvf', /^[ \t]*(RawVF_Version[ \t]*:|Width[ \t]*:[ \t]*\d|Board[ \t]*:[ \t]*$)/im],
  ['hex', /^([\da-f]{2}\s+){3}[\da-f][\da-f\s]*$/i],
  // A position may draw its covered cells as "." or "*" too, but with numbers or no other symbol.
  ['position', /^\d+ *[x×] *\d+( *[x×] *\d+\s|[ \t]*[\r\n])\s*([^*.\s(]|[*.][^]*[\dF])/i],
  ['position', /^\d+ *[x×] *\d+ *[x×] *[1-9]\d*\s([.\s]+|[*\s]+)$/i],
  // Under a first line that could be either a size or a row of numbers, a grid has both symbols.
  ['grid', /^\d\d?0?([ ,/]+\d+){0,2}[ \t]*[\r\n](?=[^*]*\*)(?=[^.]*\.)[*.\s]+$/],
  // With no size: several lines of cells, which are neither all numbers nor all "*" and ".".
  ['position', /^(?!\d+ *[x×] *\d)(?=.*[\r\n])(?![*.\s]*$|[\d\s,]*$)[0-8FHIOUX?.#_*■□,\s-]+$/i],
  ['game-id', /^(\S*#|\S*[#&]id=|id=)?\d+(x\d+)?(n\d+)?a?(:|#|%3A|%23)/i],
  ['link', /^(\S*[#&])?(layout|board|id)=/i],
  ['pttacg', /^(\S*[?&])?b=\d+(&|\s*$)/i],
  ['grid', /^(\d[^\r\n]{0,40}[\r\n]\s*)?[*.]\s*[*.][*. \t]*([\r\n]|$)/],
] as const;

export type TextKind = (typeof PATTERNS)[number][0];

/** More than the largest board takes in any format. */
export const TELLING_LENGTH = 64_000;

/** What a text holds, judged by its start alone. Its file's name is no guide, and a paste has none. */
export function kindOfText(text: string): TextKind | undefined {
  const start = text.trimStart().slice(0, TELLING_LENGTH).trimEnd();
  return PATTERNS.find(([, pattern]) => pattern.test(start))?.[0];
}

/** For what is in no format that we know, as opposed to being a damaged file of one. */
export class UnknownFormatError extends RangeError {}
