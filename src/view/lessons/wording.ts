import { literalOf } from '../../model/marbles/literal.ts';
import { cellName } from '../../model/lessons/inputs.ts';
import type { Marble } from '../../model/marbles/text.ts';
import type { Emitted, LineResult, Result } from '../../model/lessons/result.ts';

/** What a letter stands for, in a word or two: "reveal a", "true". */
export function meaningOf({ letters }: LineResult, letter: string): string {
  const value = letters[letter];
  if (typeof value === 'string') return value;
  if (typeof value === 'number' && letter === cellName(value)) return `cell ${letter}`;
  if (typeof value !== 'object' || value === null || !('kind' in value)) return literalOf(value);
  const kind = String(value.kind);
  if ('x' in value) return value.x ? `${kind} ${Number(value.x)} px` : kind;
  if (!('cell' in value)) return kind;
  return `${kind} ${typeof value.cell === 'number' ? cellName(value.cell) : 'off the board'}`;
}

function letterInWords(line: LineResult, letter: string): string {
  const meaning = meaningOf(line, letter);
  return meaning === letter ? letter : `${letter} (${meaning})`;
}

export function marbleInWords(line: LineResult, { letter, frame }: Marble): string {
  return `${letterInWords(line, letter)} in frame ${frame}`;
}

export function emittedInWords({ lines }: Result, emitted: Emitted): string {
  const line = lines.find(({ name }) => name === emitted.line);
  return line ? `${line.name} emits ${marbleInWords(line, emitted)}.` : '';
}

export function verdictOf({ difference }: Result): string {
  if (!difference) return 'The test passes: every marble is as expected.';
  const { line, index, frame } = difference;
  const [expected, actual] = [line.expected?.[index], line.actual[index]].map((marble) =>
    marble?.frame === frame ? letterInWords(line, marble.letter) : 'nothing',
  );
  return `First difference: in frame ${frame}, ${line.name} should emit ${expected}, but emits ${actual}.`;
}
