/**
 * Cuts declarations out of a source file, each with the comment above it. It relies on the file
 * being formatted: a declaration ends on the first line at its own depth that closes it.
 */
export function excerptOf(source: string, beginnings: readonly string[]): string {
  const lines = source.split(/\r?\n/);
  return beginnings.map((beginning) => declarationIn(lines, beginning)).join('\n\n');
}

function declarationIn(lines: readonly string[], beginning: string): string {
  const start = lines.findIndex((line) => line.trimStart().startsWith(beginning));
  const depth = lines[start]?.search(/\S/);
  if (depth === undefined) throw new RangeError(`No declaration begins with "${beginning}".`);

  const end = lines.findIndex(
    (line, index) => index >= start && line.search(/\S/) === depth && /[;}]$/.test(line),
  );
  const beforeComment = lines.findLastIndex(
    (line, index) => index < start && !/^\s*(\/\*\*|\*)/.test(line),
  );
  return lines
    .slice(beforeComment + 1, end + 1)
    .map((line) => line.slice(depth))
    .join('\n');
}
