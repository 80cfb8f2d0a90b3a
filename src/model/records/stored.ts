import * as v from 'valibot';
import type { GameRecord } from '../record.ts';
import { parseRecord } from './schema.ts';

/** The last millisecond of the year 9999. */
const LAST_DATE = 253_402_300_799_999;

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** Milliseconds since 1970. */
export const date = v.pipe(count, v.maxValue(LAST_DATE));
export const id = v.pipe(v.string(), v.regex(/^[\w-]{1,80}$/));
export const record = v.pipe(v.unknown(), v.transform<unknown, GameRecord>(parseRecord));

/** Makes the reader of a stored format. Its errors name the cause, and tell newer from damaged. */
export function parserOf<T>(
  schema: v.GenericSchema<unknown, T>,
  latestVersion = 1,
): (data: unknown) => T {
  return (data) => {
    refuseNewer(data, latestVersion);
    const parsed = v.safeParse(schema, data, { abortEarly: true });
    if (parsed.success) return parsed.output;
    const path = v.getDotPath(parsed.issues[0]);
    throw new RangeError(path ? `Its "${path}" is missing or wrong.` : 'It is damaged.');
  };
}

export function refuseNewer(data: unknown, latestVersion = 1): void {
  if (!v.is(v.object({ version: v.pipe(v.number(), v.gtValue(latestVersion)) }), data)) return;
  throw new RangeError(`It is in format ${data.version}, from a newer Marblesweeper.`);
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
