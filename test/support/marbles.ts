import { TestScheduler, type RunHelpers } from 'rxjs/testing';
import { expect } from 'vitest';

export const BOOLEANS = { t: true, f: false };

/** A test body that runs in virtual time. `now` is the scheduler's clock. */
export function marbles(body: (helpers: RunHelpers & { now: () => number }) => void) {
  return () => {
    const scheduler = new TestScheduler((actual, expected) => expect(actual).toEqual(expected));
    scheduler.run((helpers) => body({ ...helpers, now: () => scheduler.now() }));
  };
}
