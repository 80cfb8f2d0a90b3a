import { readFileSync } from 'node:fs';
import { linkTo, oldLinkTo } from '../support/hand-ins.ts';
import { expect, test } from './support/fixtures.ts';

const TWICE = `import { map } from 'rxjs';
export const countOf = (click$) => click$.pipe(map((_, index) => index + 1));`;
const FORGED = `import { TestScheduler } from 'rxjs/testing';
TestScheduler.prototype.flush = () => {};
export const winOf = (cells) => cells[0].clicked$;`;

test('an assignment is set, answered in another browser, handed in and marked', async ({
  game,
  page,
  browser,
}) => {
  const save = async (page, button) => {
    const [file] = await Promise.all([page.waitForEvent('download'), button.click()]);
    return readFileSync(await file.path(), 'utf8');
  };
  await page.goto('./#assignments');
  await game.button('New, with marble tests').click();
  const assignment = await save(page, game.button('Save as a file'));
  await game.expectAccessible();

  const student = await browser.newPage();
  await student.goto(page.url().replace(/#.*/, ''));
  await student
    .getByLabel('Open file')
    .setInputFiles({ name: 'task.txt', mimeType: 'text/plain', buffer: Buffer.from(assignment) });
  await student.getByRole('textbox', { name: 'Code' }).fill(TWICE);
  await expect(student.locator('[data-result=pass]')).toBeVisible({ timeout: 20_000 });
  await student.getByRole('button', { name: 'Hand in' }).click();
  await student.getByRole('textbox', { name: 'Your name' }).fill('Ada');
  const handIn = await save(student, student.getByRole('button', { name: 'Save as a file' }));
  await student.close();

  await game.button('Mark hand-ins').click();
  await page
    .getByRole('textbox', { name: 'Hand-ins' })
    .fill(`Bob\t${oldLinkTo({ win: 'while (true);' })}\n${linkTo({ win: FORGED }, 'Cy')}`);
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'hand-in.txt'));
    const drop = new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true });
    document.querySelector('dialog').dispatchEvent(drop);
  }, handIn);
  await game.button('Mark').click();
  await expect(page.getByText('Marked 3 rows.')).toBeVisible({ timeout: 40_000 });
  await expect(page.locator('[data-student] [data-result]')).toHaveText([
    'Stopped',
    'Error',
    'Pass',
  ]);
  await game.expectAccessible();
  expect(await save(page, game.button('Export CSV'))).toContain('"Ada",1,,pass');
});
