// Runs test/bench/*.bench.ts, or those whose names are given: `npm run bench -- model page`.
// Each is bundled first, as the product is, and has a process to itself.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { build } from 'vite';

const SUFFIX = '.bench.ts';
const known = readdirSync('test/bench')
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const names = process.argv.length > 2 ? process.argv.slice(2) : known;

const unknown = names.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${known.join(', ')}.`);
  process.exit(1);
}

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of names) {
  const outDir = `.cache/bench/${name}`;
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: { ssr: `test/bench/${name}${SUFFIX}`, outDir, target: 'node20' },
  });
  console.log(`\n== ${name}`);
  const { status } = spawnSync(process.execPath, ['--expose-gc', `${outDir}/${name}.bench.js`], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
