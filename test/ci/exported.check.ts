// Does what the panel says to do with an exported test, in a copy of the source.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { testOf } from '../../src/model/inspector/export.ts';
import { COMMAND, TEST_PATH } from '../../src/view/inspector/disclosure.ts';
import { gameOn, reveal } from '../support/games.ts';

const NEEDED = ['src', 'scripts', 'test/support', 'package.json', 'vite.config.ts'];

test('an exported test runs where the panel says, and fails in marbles when a rule is broken', () => {
  mkdirSync('.cache', { recursive: true });
  const copy = mkdtempSync('.cache/exported-');
  onTestFinished(() => rmSync(copy, { recursive: true }));
  for (const path of NEEDED) cpSync(path, `${copy}/${path}`, { recursive: true });
  const game = gameOn('...*.');
  [reveal(0), reveal(4)].forEach((move) => game.play(move));
  writeFileSync(`${copy}/${TEST_PATH}`, testOf(game.record, 0));

  const [, , ...words] = COMMAND.split(' ');
  const vitest = [resolve('node_modules/vitest/vitest.mjs'), ...words];
  const run = () => spawnSync(process.execPath, vitest, { cwd: copy, encoding: 'utf8' });
  expect(run()).toMatchObject({ status: 0, stdout: expect.stringContaining('1 passed') });

  const rule = `${copy}/src/model/outcome.ts`;
  writeFileSync(rule, readFileSync(rule, 'utf8').replace('.every(', '.some('));
  expect(run()).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/expected +f.*\n +actual/),
  });
});
