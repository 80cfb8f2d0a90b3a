import { spawn } from 'node:child_process';
import { Builder, Button, By, Key, until } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { expect, onTestFinished, test } from 'vitest';
import { onPath } from '../support/chromium.ts';
import { tryTheCourse } from '../support/course.ts';
import { serve } from '../support/serve.ts';

const PATIENCE_MS = 60_000;

/** Runs in the page. A row takes no clicks before its first paint, and WebDriver does not wait. */
function canBeHit(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}

/** WebKitGTK, which has Safari's engine. It cannot run headless, so it gets a virtual screen. */
async function launch() {
  if (!onPath(['WebKitWebDriver']) || !onPath(['xvfb-run'])) {
    throw new Error('This check needs WebKit: apt install webkit2gtk-driver xvfb xauth.');
  }
  const port = await findFreePort('127.0.0.1');
  const command = ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`];
  const group = spawn('xvfb-run', command, { detached: true, stdio: 'ignore' });
  onTestFinished(() => void process.kill(-group.pid));

  const url = `http://127.0.0.1:${port}`;
  await waitForServer(url, PATIENCE_MS);
  const driver = await new Builder().usingServer(url).forBrowser('MiniBrowser').build();
  onTestFinished(() => driver.quit());
  return driver;
}

test('in WebKit: the course', async () => {
  const server = await serve();
  onTestFinished(server.stop);
  const driver = await launch();
  await driver.get(`${server.url}#exercise=win`);
  const keys = () => driver.actions({ async: true });
  await tryTheCourse({
    run: (script) => driver.executeScript(script),
    click: (selector) => driver.findElement(By.css(selector)).click(),
    type: (text) => keys().sendKeys(text).perform(),
    selectAll: () => keys().keyDown(Key.CONTROL).sendKeys('a').keyUp(Key.CONTROL).perform(),
  });
});

test('in WebKit: a flag, a hint, an error, a reload and a win, each in plain sight', async () => {
  const server = await serve();
  onTestFinished(server.stop);
  const driver = await launch();

  const find = (selector) => driver.wait(until.elementLocated(By.css(selector)), PATIENCE_MS);
  const cell = (column, row) => `[aria-rowindex="${row + 1}"] > [aria-colindex="${column + 1}"]`;
  const click = async (selector, button = Button.LEFT) => {
    const origin = await find(selector);
    await driver.wait(() => driver.executeScript(canBeHit, origin), PATIENCE_MS);
    const actions = driver.actions({ async: true }).move({ origin });
    await actions.press(button).release(button).perform();
  };
  const expectStyle = (selector, property) =>
    expect.poll(() => find(selector).getCssValue(property), { timeout: PATIENCE_MS });
  const expectText = (selector) =>
    expect.poll(() => find(selector).getText(), { timeout: PATIENCE_MS });

  await driver.get(`${server.url}#layout=*...*.-....*.-....*.`);
  await find('[data-status=ready]');
  await click(cell(2, 1));
  await click(cell(0, 0), Button.RIGHT);
  await find(`${cell(0, 0)}[data-state=flag]`);

  await expectStyle('.banner', 'border-top-style').toBe('none');
  await click('[aria-label=Hint]');
  await expectText('#note').toContain('safe');
  await expectStyle('.banner', 'border-top-style').toBe('solid');

  await driver.executeScript("location.hash = 'preset=nonsense'");
  await expectStyle('.warning', 'clip-path').toBe('none');
  await expectText('[role=alert]').toContain('Bad link');
  await click('[aria-label=Dismiss]');
  await expectStyle('.warning', 'clip-path').not.toBe('none');

  await driver.navigate().refresh();
  await find('[data-status=paused]');
  await click('[aria-label=Resume]');
  await find('[data-status=playing]');
  for (const row of [0, 1, 2]) await click(cell(5, row));
  await find('[data-status=won]');
  await expectText('#result').toContain('You won');
});
