import fc from 'fast-check';
import { failureInText } from '../../src/model/marbles/explanation.ts';
import { Recorder, recordRuns } from '../../src/model/marbles/recorder.ts';

// One seed, so that a failure comes back on every run. PROPERTY_SEED explores others.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 1) });

// A marble test that fails prints its marbles, in place of Vitest's list of frames.
recordRuns((run) => {
  const recorder = new Recorder();
  try {
    return run(recorder);
  } catch (error) {
    const marbles = error?.name === 'AssertionError' && failureInText(recorder.result);
    if (!marbles) throw error;
    // With no stack, Vitest points at no line. The one that it has is the helper's, which is no help.
    throw Object.assign(new Error(marbles), { name: 'Marbles', stack: '' });
  }
});
