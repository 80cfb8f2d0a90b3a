import fc from 'fast-check';

// One seed, so that a failure comes back on every run. PROPERTY_SEED explores others.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 1) });
