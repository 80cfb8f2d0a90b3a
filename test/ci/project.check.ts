// Does what a student does with "Download as a project", outside this checkout.
import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { chromium } from '@playwright/test';
import { unzipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { findChromium } from '../support/chromium.ts';
import { serve } from '../support/serve.ts';

const SOLUTION = readFileSync('src/view/course/answers/whole-game.ts', 'utf8');
// A student may import from the model, and those files must then come along.
const CODE = `import { minesIn } from './minefield.ts';\nminesIn(['*']);\n${SOLUTION}`;

test('the downloaded project installs, passes its test, and plays', async () => {
  const server = await serve();
  onTestFinished(server.stop);
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-background-networking'],
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(`${server.url}#exercise=whole-game`);
  await page.getByRole('textbox', { name: 'Code' }).fill(CODE);
  await page.locator('[data-result=pass]').waitFor();
  const downloaded = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download as a project' }).click();

  const folder = mkdtempSync(join(tmpdir(), 'project-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const zip = readFileSync(await (await downloaded).path());
  for (const [path, bytes] of Object.entries(unzipSync(zip))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  const cwd = join(folder, 'my-minesweeper');
  const game = join(cwd, 'src/my-game.ts');
  expect(readFileSync(game, 'utf8')).toBe(CODE);
  const options = { cwd, encoding: 'utf8', env: { ...process.env, NO_COLOR: '1' } };
  const run = (command) => spawnSync(command, { ...options, shell: true });
  expect(run('npm install && npm test')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('2 passed'),
  });

  const dev = spawn('npm', ['run', 'dev'], { ...options, detached: true });
  onTestFinished(() => void process.kill(-dev.pid));
  let said = '';
  dev.stdout.on('data', (text) => (said += text));
  await expect.poll(() => said, { timeout: 60_000 }).toMatch(/http:\S+\//);
  await page.goto(/http:\S+\//.exec(said)[0]);
  const cells = page.locator('button[data-state]');
  await cells.last().click({ button: 'right' });
  await cells.first().click();
  expect(await cells.count()).toBe(81);
  expect(await cells.first().getAttribute('data-state')).toBe('open');
  expect(await cells.last().getAttribute('data-state')).toBe('flag');
  expect((await cells.nth(9).boundingBox()).x).toBe((await cells.first().boundingBox()).x);

  writeFileSync(game, CODE.replace("return 'lost'", "return 'won'"));
  expect(run('npm test')).toMatchObject({ status: 1, stdout: expect.stringContaining('1 failed') });
});
