// Runs one exercise's acceptance tests on the student's own code: `npm run exercise NAME`.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';

const names = readdirSync('exercises', { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);
const [name, ...flags] = process.argv.slice(2);

if (!names.includes(name)) {
  const problem = name ? `There is no exercise "${name}".` : 'Usage: npm run exercise NAME.';
  console.error(`${problem} Choose from: ${names.join(', ')}.`);
  process.exit(1);
}

const mode = flags.includes('--watch') ? [] : ['run'];
const vitest = ['node_modules/vitest/vitest.mjs', ...mode, '-c', 'exercises/vitest.config.ts'];
const { status } = spawnSync(process.execPath, [...vitest, `exercises/${name}/`, ...flags], {
  stdio: 'inherit',
});
if (status !== 0) console.log(`Not yet. Your code is in exercises/${name}.`);
else if (mode.length > 0) console.log(`Done: ${name} passes.`);
process.exit(status ?? 1);
