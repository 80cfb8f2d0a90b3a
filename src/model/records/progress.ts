import * as v from 'valibot';
import { date, parserOf } from './stored.ts';

const stamped = { version: v.literal(1), savedAt: date, value: v.unknown() };

/** One value of a feature's own. Only the feature knows what `value` should look like. */
export const parseProgress = parserOf(v.object(stamped));

/** The same with its key, "daily/2026-12-25/…". A value of null says that the key was removed. */
export const parseProgressEntry = parserOf(
  v.object({ ...stamped, key: v.pipe(v.string(), v.regex(/^[\w-]+\/./)) }),
);

export type ProgressEntry = ReturnType<typeof parseProgressEntry>;

/** Of two copies under one key, the later. Of two of the same time, the first. */
export function laterOf(first: ProgressEntry | undefined, second: ProgressEntry): ProgressEntry {
  return first && first.savedAt >= second.savedAt ? first : second;
}

/**
 * When two copies of a student's code differ, the one that loses is kept under a key of its own:
 * `course/replaced/KEY/SAVED_AT`. Null if nothing would be lost.
 */
export function replacedOf(
  own: ProgressEntry | undefined,
  arriving: ProgressEntry,
  now: number,
): ProgressEntry | null {
  const [, key] = /^course\/(?!replaced\/)(.+)/.exec(arriving.key) ?? [];
  if (!key || !own || own.value === arriving.value) return null;
  const [winner, loser] = laterOf(own, arriving) === own ? [own, arriving] : [arriving, own];
  if (typeof loser.value !== 'string' || winner.value === null) return null;
  return { ...loser, savedAt: now, key: `course/replaced/${key}/${loser.savedAt}` };
}

export function isReplaced({ key }: ProgressEntry): boolean {
  return key.startsWith('course/replaced/');
}
