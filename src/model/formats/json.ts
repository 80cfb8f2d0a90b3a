// Our own record of a game, as a file.
import type { GameRecord } from '../record.ts';
import { parseRecord } from '../records/schema.ts';
import { fileText } from './encoding.ts';

/** A record nests three deep. Millions of brackets would cost the parser seconds. */
const MAX_NESTING = 32;

export function readJson(bytes: Uint8Array): GameRecord {
  return parseRecord(parseJson(fileText(bytes).trim()));
}

export function writeJson(record: GameRecord): string {
  return `${JSON.stringify(record)}\n`;
}

function parseJson(text: string): unknown {
  checkNesting(text);
  try {
    return JSON.parse(text);
  } catch {
    throw new RangeError('The file is cut off or damaged: it is not valid JSON.');
  }
}

function checkNesting(text: string): void {
  let depth = 0;
  for (const character of text) {
    if (character === '[' || character === '{') depth++;
    if (character === ']' || character === '}') depth--;
    if (depth > MAX_NESTING) throw new RangeError('Not a game record: it is nested too deeply.');
  }
}
