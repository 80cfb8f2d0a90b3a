// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { code, type, until } from '../../support/editor.ts';
import { openPage } from '../../support/page.ts';
import { stubWorker } from '../../support/sandbox.ts';

const MINE = "import { of } from 'rxjs';\nexport const a$ = of(1);\nexport const b$ = of(2);";

const expectWords = (page, words) =>
  until(() => expect(page.texts('[data-result] p')[0]).toContain(words));

test('playgrounds are kept under names, sent by link, and deleted one at a time', async () => {
  stubWorker();
  const page = await openPage('playground');
  await type(MINE);
  await expectWords(page, 'Streams drawn: 2');
  for (const name of ['Idée 2', 'Idée']) {
    await page.fill('Name', name);
    await page.key('Enter');
    await until(() => page.get('heading', `Playground: ${name.replace(' ', '-')}`));
  }
  await page.press('Copy link');
  const link = new URL(await navigator.clipboard.readText()).hash.slice(1);
  await page.press('Delete');
  await page.press('Delete it');

  await page.reload('playground=Idée-2');
  expect(await code()).toBe(MINE);
  expect(page.texts('[data-page^="exercise=play-"]')).toEqual(['Idée-2', 'example']);

  await page.reload(link);
  expect(await code()).toBe(MINE);
  await expectWords(page, 'press Run');
  expect(page.texts('[data-page^="exercise=play-"]')).toEqual([]);
  await page.press('Run');
  await expectWords(page, 'Streams drawn: 2');
});
