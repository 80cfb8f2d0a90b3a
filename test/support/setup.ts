import fc from 'fast-check';
import { failureInText } from '../../src/model/marbles/explanation.ts';
import { Recorder, recordRuns } from '../../src/model/marbles/recorder.ts';
import { differenceOf } from '../../src/model/marbles/result.ts';
import { isEqual } from '../../src/model/marbles/sandbox/expect.ts';

// One seed, so that a failure comes back on every run. PROPERTY_SEED explores others.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 1) });

let recorder = new Recorder({ isEqual });
/** For each stream of the running test, in order, its name and the line that made it. */
let made = [];

// scripts/marble-tests.js writes the calls of these two into the marble tests.
globalThis.__labels = () => ({
  lines: (_first, _last, args) => args,
  name: function named(name, args) {
    const place = {};
    Error.captureStackTrace(place, named);
    made.push({ name, stack: place.stack.split('\n', 2).join('\n') });
    recorder.nextName = name;
    return args;
  },
});

function stackOf({ lines }, line) {
  const twins = lines.filter(({ name, role }) => name === line.name && role === line.role);
  return made.filter(({ name }) => name === line.name)[twins.indexOf(line)]?.stack ?? '';
}

// A marble test that fails prints its marbles, in place of Vitest's list of frames.
recordRuns((run) => {
  [recorder, made] = [new Recorder({ isEqual }), []];
  try {
    return run(recorder);
  } catch (error) {
    const { result } = recorder;
    const marbles = error?.name === 'AssertionError' && failureInText(result);
    if (!marbles) throw error;
    // The assertion's own stack ends in the helper, so Vitest is pointed at the stream that differs.
    const stack = stackOf(result, differenceOf(result).line);
    throw Object.assign(new Error(marbles), { name: 'Marbles', stack });
  }
});
