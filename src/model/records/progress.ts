import * as v from 'valibot';
import { date, parserOf } from './stored.ts';

const stamped = { version: v.literal(1), savedAt: date, value: v.unknown() };

/** One value of a feature's own. Only the feature knows what `value` should look like. */
export const parseProgress = parserOf(v.object(stamped));

/** The same in a backup, with its key: "daily/2026-12-25/…". */
export const parseProgressEntry = parserOf(
  v.object({ ...stamped, key: v.pipe(v.string(), v.regex(/^[\w-]+\/.{1,200}$/)) }),
);

export type ProgressEntry = ReturnType<typeof parseProgressEntry>;
