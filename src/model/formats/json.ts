// Our own record of a game, as a file.
import type { GameRecord } from '../record.ts';
import { parseRecord } from '../records/schema.ts';
import { fileText } from './text.ts';

export function readJson(bytes: Uint8Array): GameRecord {
  return parseRecord(parseJson(fileText(bytes).trim()));
}

export function writeJson(record: GameRecord): string {
  return `${JSON.stringify(record)}\n`;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new RangeError('The file is cut off or damaged: it is not valid JSON.');
  }
}
