// Follows "Adding a feature" in docs/architecture.md, in a copy of the source. The files in
// test/guide/recipe
// import their neighbours in src/ and test/, so they run only once they are copied there.
import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';

const NEEDED = ['src', 'scripts', 'test/support', 'index.html', 'package.json', 'vite.config.ts'];
const IMPORT = "import { mountOpened } from './controller/opened/mount.ts';";
const MOUNT = 'mountOpened(services),';
const AFTER = 'mountSpeech(services),';

test('the recipe gives the lines for main.ts that are tried here', () => {
  const page = readFileSync('docs/architecture.md', 'utf8');
  for (const line of [IMPORT, MOUNT, AFTER]) expect(page).toContain(line);
});

test("the recipe's feature passes the recipe's tests", async () => {
  // Inside the project, so that the copy finds node_modules.
  mkdirSync('.cache', { recursive: true });
  const copy = mkdtempSync('.cache/recipe-');
  onTestFinished(() => rmSync(copy, { recursive: true }));
  for (const path of NEEDED) cpSync(path, `${copy}/${path}`, { recursive: true });
  cpSync('test/guide/recipe', copy, { recursive: true });

  // A reader may have followed the recipe in this very checkout.
  const main = readFileSync('src/main.ts', 'utf8');
  if (!main.includes(MOUNT))
    writeFileSync(`${copy}/src/main.ts`, `${IMPORT}\n${main.replace(AFTER, AFTER + MOUNT)}`);

  const vitest = [resolve('node_modules/vitest/vitest.mjs'), 'run', 'opened'];
  const { stdout } = await promisify(execFile)(process.execPath, vitest, { cwd: copy });
  expect(stdout).toContain('4 passed');
});
