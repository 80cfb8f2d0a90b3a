import puppeteer from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { onPath } from '../support/chromium.ts';
import { tryTheCourse } from '../support/course.ts';
import { serve } from '../support/serve.ts';

async function launch() {
  const executablePath = onPath(['firefox-esr', 'firefox']);
  if (!executablePath) throw new Error('This check needs Firefox: apt install firefox-esr.');
  const server = await serve();
  onTestFinished(server.stop);
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, timeout: 120_000 });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 800 });
  return { server, page };
}

test('in Firefox: the course', async () => {
  const { server, page } = await launch();
  await page.goto(`${server.url}#exercise=win`);
  await tryTheCourse({
    run: (script) => page.evaluate(`(() => { ${script} })()`),
    click: (selector) => page.click(selector),
    type: (text) => page.keyboard.type(text),
    async selectAll() {
      await page.keyboard.down('Control');
      await page.keyboard.press('a');
      await page.keyboard.up('Control');
    },
  });
});

test('in Firefox: a flag, a chord, a reload and a win', async () => {
  const { server, page } = await launch();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  const status = (name) => page.waitForSelector(`[data-status=${name}]`);
  const cell = (column, row) => `[aria-rowindex="${row + 1}"] > [aria-colindex="${column + 1}"]`;
  const picture = () =>
    page.$$eval('[role=gridcell]', (cells) =>
      cells.map((cell) => cell.textContent || cell.dataset.state[0]).join(''),
    );

  await page.goto(`${server.url}#layout=*...*.-....*.-....*.`);
  await status('ready');
  await page.click(cell(1, 1));
  await page.click(cell(0, 0), { button: 'right' });
  await page.hover(cell(1, 1));
  await page.mouse.down({ button: 'right' });
  await page.mouse.down();
  await page.mouse.up();
  await page.mouse.up({ button: 'right' });
  const afterChord = ['f1o2cc', '11o3cc', 'ooo2cc'].join('');
  await expect.poll(picture).toBe(afterChord);

  await page.reload();
  await status('paused');
  await page.click('[aria-label=Resume]');
  await status('playing');
  expect(await picture()).toBe(afterChord);

  for (const row of [0, 1, 2]) await page.click(cell(5, row));
  await status('won');
  expect(errors).toEqual([]);
});
