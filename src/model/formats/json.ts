// Our own record of a game, as a file.
import * as v from 'valibot';
import type { GameRecord } from '../record.ts';
import { parseRecord } from '../records/schema.ts';
import { fileText } from './text.ts';

export function readJson(bytes: Uint8Array): GameRecord {
  const data = parseJson(fileText(bytes).trim());
  if (v.is(v.object({ format: v.literal('marblesweeper-backup') }), data)) {
    throw new RangeError('The file is a backup, not one game. Use "Import backup" under Scores.');
  }
  return parseRecord(data);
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
