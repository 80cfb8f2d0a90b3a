import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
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

const SOURCES = {
  'npm pack': (folder) => {
    const output = run('.', 'npm', 'pack', '--silent', '--pack-destination', folder);
    return join(folder, output.split('\n').at(-1));
  },
  'a git URL': () => `git+${pathToFileURL(resolve('.'))}`,
};

test.each(Object.keys(SOURCES))(
  'installed from %s, it serves, imports and has types',
  async (name) => {
    const folder = mkdtempSync(join(tmpdir(), 'marblesweeper-install-'));
    onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    writeFileSync(join(folder, 'program.ts'), PROGRAM);
    run(folder, 'npm', 'install', '--no-audit', '--no-fund', SOURCES[name](folder));

    run(folder, resolve('node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', 'program.ts');
    expect(run(folder, process.execPath, 'program.js')).toBe('won true');

    const server = await serve({}, join(folder, 'node_modules/.bin/marblesweeper'));
    onTestFinished(server.stop);
    expect(await (await fetch(server.url)).text()).toContain('aria-label="Minefield"');
    expect((await fetch(`${server.url}api/rankings/beginner`)).status).toBe(200);
  },
);
