import * as v from 'valibot';
import { EVENT_KINDS, PLACE_KINDS, ROLES, type Trace } from './trace.ts';

const index = v.pipe(v.number(), v.integer(), v.minValue(0));
const text = v.pipe(v.string(), v.maxLength(4000));
const place = v.object({
  kind: v.picklist(PLACE_KINDS),
  name: text,
  label: text,
  file: text,
  line: index,
  column: index,
});

/** For a trace that comes from a student's code. One that passes can be walked without a loop. */
export const traceSchema: v.GenericSchema<Trace> = v.pipe(
  v.object({
    lanes: v.array(
      v.object({
        place,
        name: v.optional(text),
        parent: v.nullable(index),
        role: v.picklist(ROLES),
        feeders: v.array(index),
      }),
    ),
    events: v.array(
      v.object({
        id: index,
        kind: v.picklist(EVENT_KINDS),
        lane: index,
        subscription: index,
        cause: v.nullable(index),
        frame: v.number(),
        value: text,
      }),
    ),
    counts: v.array(
      v.object({ place, samples: v.array(v.object({ frame: v.number(), live: index })) }),
    ),
    dropped: index,
  }),
  v.check(
    ({ lanes, events }) =>
      lanes.every(
        ({ parent, feeders }, at) =>
          (parent ?? -1) < at && feeders.every((lane) => lane < lanes.length),
      ) && events.every(({ id, cause, lane }) => (cause ?? -1) < id && lane < lanes.length),
    'The trace refers to a lane or an event that is not there.',
  ),
);
