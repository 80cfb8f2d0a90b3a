import { readFileSync } from 'node:fs';
import { avf, LAYOUT, mbf, rawvf, script } from '../model/formats/files.ts';
import { expect, PHONE, test } from './support/fixtures.ts';

// With reduced motion a replay waits at its start, which leaves the tests in charge of time.
test.use({ reducedMotion: 'reduce', permissions: ['clipboard-read', 'clipboard-write'] });

const OPENED = ['001##', '0012#', '0001#'];
const WON = ['001G1', '00122', '0001G'];
/** A wrong flag, and a chord on it. */
const LOST = rawvf({
  layout: ['*..', '...'],
  events: script('0 lc 2,0  0 lr 2,0  400 rc 0,1  450 rr 0,1  900 mc 1,0  950 mr 1,0'),
  header: ['Player: <img src=x>'],
});

const pick = (page, name, bytes) =>
  page.getByLabel('Open file').setInputFiles({ name, mimeType: '', buffer: Buffer.from(bytes) });
const panelOf = (page) => page.getByRole('region', { name: 'Replay' });
const figure = (page, name) => panelOf(page).locator(`dt:text-is("${name}") + dd`);

test('plays, steps and seeks through a file, with live measures', async ({ game, page }) => {
  await game.open();
  await pick(page, 'GAME.AVF', avf());
  await expect(panelOf(page)).toContainText('5 × 3, 2 mines, won in 2.340 s');
  await expect(game.button('Play')).toBeFocused();
  await expect(figure(page, 'ZiNi')).toHaveText('3');

  await game.button('Next move').click();
  await game.expectPicture(...OPENED);
  await expect(figure(page, '3BV')).toHaveText('1/3');

  const timeline = page.getByRole('slider', { name: 'Timeline' });
  await timeline.press('ArrowRight');
  await game.expectPicture('001F#', '0012#', '0001#');
  await expect(timeline).toHaveAttribute('aria-valuetext', '0.5 s, move 2 of 7');
  await expect(game.minesLeft).toHaveText('1');
  const [pointer, flag] = [await page.locator('.pointer').boundingBox(), await game.centreOf(3, 0)];
  expect(Math.hypot(pointer.x - flag.x, pointer.y - flag.y)).toBeLessThan(4);

  await timeline.fill('1750');
  await expect(game.cell(4, 1)).toHaveAttribute('data-pressed');
  await timeline.press('Home');
  await game.expectStatus('ready');

  await page.getByRole('combobox', { name: 'Speed' }).selectOption('8×');
  await timeline.press('Space');
  await game.expectPicture(...WON);
  await expect(game.button('Play')).toBeVisible();
  await expect(figure(page, '3BV/s')).toHaveText('1.28');
  await expect(figure(page, 'Efficiency')).toHaveText('43 %');

  await page.getByRole('switch', { name: 'Show openings and islands' }).check();
  await expect(page.locator('.regions .edge')).toHaveCount(2);

  // The focused cell goes with the replay's board.
  await game.cell(0, 0).press('Escape');
  await expect(game.cells).toHaveCount(81);
  await expect(page.locator('body')).not.toBeFocused();
});

test('shares a finished game by link and by file, and watches it', async ({ game, page }) => {
  await game.open(`layout=${LAYOUT.join('-')}`);
  await game.click(0, 0);
  await game.click(4, 1);
  await game.click(4, 0);
  await game.button('Watch').click();
  await game.expectStatus('ready');
  await game.button('Stop watching').click();
  await game.expectPicture(...WON);
  await expect(game.button('Watch')).toBeFocused();

  await game.button('Share').click();
  await game.button('Copy link').click();
  await expect(page.getByRole('dialog')).toContainText('Link copied.');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const saved = [];
  for (const name of ['Game', 'Game as RAWVF', 'Board as MBF']) {
    const [file] = await Promise.all([page.waitForEvent('download'), game.button(name).click()]);
    saved.push([file.suggestedFilename(), readFileSync(await file.path())]);
  }
  await game.expectAccessible();

  for (const [name, bytes] of saved.slice(0, 2)) {
    await pick(page, name, bytes);
    await expect(panelOf(page)).toContainText(name);
    await page.getByRole('slider', { name: 'Timeline' }).press('End');
    await game.expectPicture(...WON);
  }
  expect([...saved[2][1]]).toEqual([...mbf()]);

  await page.goto(link);
  await game.expectPicture(...OPENED);
  await expect(panelOf(page)).toHaveCount(0);
});

test('takes a board by link, paste, text box and drop', async ({ game, page }) => {
  await game.open('id=5x3:0,0,u1002');
  await game.expectPicture(...OPENED);

  await page.evaluate(() => navigator.clipboard.writeText(' 3x2:2,0,u80\r\n'));
  await page.keyboard.press('ControlOrMeta+v');
  await game.expectPicture('#10', '#10');

  await game.more('Other boards');
  const box = page.getByRole('textbox', { name: 'Game ID or link' });
  await box.fill('9x9n10#123');
  await box.press('Enter');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('random seed');
  await box.fill('https://example.org/mines.html#5x3%3A0%2C0%2Cu1002');
  await box.press('Enter');
  await game.expectPicture(...OPENED);

  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'board.abf'));
      return transfer;
    },
    [...mbf(['.*'])],
  );
  await game.grid.dispatchEvent('dragover', { dataTransfer });
  await expect(page.locator('[data-dropping]')).toHaveCount(1);
  await game.grid.dispatchEvent('drop', { dataTransfer });
  await expect(page.locator('[data-dropping]')).toHaveCount(0);
  await game.expectPicture('##');
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, reducedMotion: 'no-preference' });

  test('starts by itself, with the board and its controls in view', async ({ game, page }) => {
    await game.open();
    await pick(page, 'lost.rawvf', LOST);
    await game.expectStatus('lost');
    await expect(game.grid).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole('group', { name: 'Playback' })).toBeInViewport({ ratio: 1 });
    await expect(figure(page, '3BV')).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    await pick(page, 'wrong.rmv', avf());
    await expect(game.alert).toContainText('misnamed');
    await expect(game.button('Stop watching')).toBeInViewport({ ratio: 1 });
  });
});
