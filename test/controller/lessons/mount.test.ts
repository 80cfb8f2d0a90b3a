// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { mountLessons } from '../../../src/controller/lessons/mount.ts';
import { LESSONS } from '../../../src/model/lessons/catalogue.ts';
import { openFeature, openPage } from '../../support/page.ts';

test('opens at a link, and leaves nothing behind', async () => {
  const page = await openFeature(mountLessons);
  await page.follow('lesson=flood&step=3');
  expect(page.dialog.textContent).toContain('Step 3 of 11');
  await page.press('Next lesson');
  await page.press('Step forward');
  expect(await page.unmount()).toEqual([]);
});

test('every lesson passes in the page, and shows its own source', async () => {
  const page = await openPage();
  await page.more('Lessons');
  for (const { name, title } of LESSONS) {
    expect(page.find('heading', title)).toBeDefined();
    expect(page.dialog.textContent).toContain('The test passes');
    expect(page.texts('dialog pre').join()).toContain(`name: '${name}'`);
    await page.press('Next lesson');
  }
});
