import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { serve } from '../support/serve.ts';

const PROGRAM = `
import { findHint, Game, type Status } from 'marblesweeper';
const game = Game.fromLayout(['..*'], { now: () => 0, random: () => 0 });
game.play({ kind: 'reveal', cell: 0 });
const status: Status = game.status;
console.log(status, findHint({ mines: 1, view: ['0#', '##', '##'] }) !== null);
`;

const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: 'utf8' }).trim();

const folders = mkdtempSync(join(tmpdir(), 'marblesweeper-install-'));
afterAll(() => rmSync(folders, { recursive: true, force: true }));

const QUIET = ['--no-audit', '--no-fund', '--loglevel=error'];
const GIT = `git+${pathToFileURL(resolve('.'))}`;
/** npm 10 comes with Node 20. npm 12 takes a git URL only with `--allow-git`. */
const NPMS = { 10: [], 12: ['--allow-git=root'] };
const npm = (version, cwd, ...args) =>
  run(cwd, 'npx', '--yes', '--loglevel=error', `npm@${version}`, ...args, ...QUIET);

let packed;
beforeAll(() => {
  const output = npm(12, '.', 'pack', '--pack-destination', folders);
  packed = join(folders, output.split('\n').at(-1));
}, 600_000);

test.each(
  Object.keys(NPMS).flatMap((version) => [
    [version, 'npm pack'],
    [version, 'a git URL'],
  ]),
)('installed by npm %s from %s, it serves, imports and has types', async (version, source) => {
  const folder = mkdtempSync(join(folders, 'program-'));
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(folder, 'program.ts'), PROGRAM);
  npm(version, folder, 'install', ...(source === 'npm pack' ? [packed] : [...NPMS[version], GIT]));

  run(folder, resolve('node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', 'program.ts');
  expect(run(folder, process.execPath, 'program.js')).toBe('won true');

  const server = await serve({}, join(folder, 'node_modules/.bin/marblesweeper'));
  onTestFinished(server.stop);
  expect(await (await fetch(server.url)).text()).toContain('aria-label="Minefield"');
  expect((await fetch(`${server.url}api/rankings/beginner`)).status).toBe(200);
});

test('a project that depends on a git URL gets it built by its own `npm ci`', () => {
  const folder = mkdtempSync(join(folders, 'locked-'));
  writeFileSync(join(folder, 'package.json'), '{}');
  npm(12, folder, 'install', '--package-lock-only', ...NPMS[12], GIT);
  npm(12, folder, 'ci', ...NPMS[12]);
  expect(run(folder, join(folder, 'node_modules/.bin/marblesweeper'), '--help')).toContain(
    'analyse',
  );
});

test('installed globally from git by npm 12, it is a command', () => {
  const prefix = mkdtempSync(join(folders, 'global-'));
  npm(12, prefix, 'install', '--global', '--prefix', prefix, '--install-links', ...NPMS[12], GIT);
  expect(run(prefix, join(prefix, 'bin/marblesweeper'), '--help')).toContain('analyse');
});
