// Not part of `npm test`, which must stay green for a student who has filled in a stub.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';

const names = readdirSync('exercises').filter((name) => !name.includes('.'));

function run(name, SOLUTIONS) {
  const { status, stdout } = spawnSync(
    process.execPath,
    ['scripts/exercise.js', name, '--reporter=json'],
    { encoding: 'utf8', env: { ...process.env, SOLUTIONS } },
  );
  const { numTotalTests, numPassedTests } = JSON.parse(/^\{.*\}$/m.exec(stdout)[0]);
  expect(numTotalTests).toBeGreaterThan(1);
  return { status, share: numPassedTests / numTotalTests };
}

test.each(names)('%s: the stub fails every test, and the solution passes them all', (name) => {
  expect(run(name, '')).toEqual({ status: 1, share: 0 });
  expect(run(name, '1')).toEqual({ status: 0, share: 1 });
});
