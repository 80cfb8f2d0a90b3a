// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { mountCourse } from '../../../src/controller/course/mount.ts';
import { LESSONS } from '../../../src/model/course/lessons/catalogue.ts';
import { TASKS } from '../../../src/model/course/path.ts';
import { code, expectResult, type, until } from '../../support/editor.ts';
import { openFeature, openPage } from '../../support/page.ts';
import { stubWorker } from '../../support/sandbox.ts';

const winIf = (quantifier) => `import { combineInTree } from './outcome.ts';
export const winOf = (cells) => combineInTree(
  cells.filter((cell) => cell.content !== 'mine').map((cell) => cell.clicked$),
  (values) => values.${quantifier}(Boolean),
);`;

test('opens a lesson at a link, and leaves nothing behind', async () => {
  const page = await openFeature(mountCourse);
  await page.follow('lesson=flood&step=3');
  expect(page.dialog.textContent).toContain('Step 3 of 11');
  await page.press('Next page');
  await page.press('Step forward');
  expect(await page.unmount()).toEqual([]);
});

test('every lesson passes in the page, shows its source, and has an answer that is marked as shown', async () => {
  const page = await openPage();
  for (const { name, challenge } of LESSONS) {
    await page.follow(`lesson=${name}`);
    expect(page.dialog.textContent).toContain('The test passes');
    expect(page.texts('dialog pre').join()).toContain(`name: '${name}'`);
    await page.press(page.all('.challenge button').at(-2));
    expect(page.texts('.verdict:not(.failed)')).toEqual([
      `The answer was shown. ${challenge.reason}`,
    ]);
  }
  await page.reload('course');
  expect(page.dialog.textContent).toContain(`0 of ${TASKS.length} done`);
  expect(page.dialog.textContent.match(/Answer shown/g)).toHaveLength(11);
});

test('an edit is judged, and code and progress outlast a reload', async () => {
  stubWorker();
  const page = await openPage('exercise=win');
  await expectResult(page, 'fail');
  await type(winIf('every'));
  expect(page.values('data-result')).toEqual(['running']);
  await expectResult(page, 'pass');
  await page.reload('exercise=win');
  expect(await code()).toBe(winIf('every'));
  expect(page.texts('option').filter((text) => text.endsWith('(done)'))).toHaveLength(1);
});

test('a wrong winOf is a game that is won too soon, and the own game waits untouched', async () => {
  stubWorker();
  const page = await openPage('layout=.*.');
  await page.click(0, 0);
  await page.follow('exercise=win');
  await type(winIf('some'));
  await page.press('Play it');
  const stored = JSON.stringify(localStorage);
  await page.click(8, 8);
  await until(() => expect(page.status).toBe('won'));
  expect(page.picture).toHaveLength(9);
  expect(JSON.stringify(localStorage)).toBe(stored);

  await page.press('Back to my game');
  expect([page.status, page.picture]).toEqual(['paused', ['0##']]);
});

test('an error in play is put in words, and the way back to the code stays open', async () => {
  stubWorker();
  const page = await openFeature(mountCourse);
  await page.follow('exercise=face');
  await type("import { of } from 'rxjs';\nexport const facesOf = () => of('smile');");
  await page.press('Play it');
  await until(() => expect(page.texts('.own-code .problem')[0]).toContain("cannot show 'smile'"));
  await page.press('Back to the code');
  expect(await code()).toContain('smile');
  expect(page.services.stage.isLive).toBe(true);
});

test('in the workshop, an edit to the core turns its tests red', async () => {
  stubWorker();
  const page = await openPage('exercise=workshop');
  await expectResult(page, 'pass');
  await page.fill('File', 'rules.ts');
  // happy-dom's shadow root throws once a focused select has left the page.
  document.activeElement.blur();
  await type((await code()).replace('content !== 0', 'content !== 9'));
  await expectResult(page, 'fail');
  expect(page.texts('.tests li')[0]).toMatch(/^Fails /);
});

test('a failure with marbles is shown before one without', async () => {
  stubWorker();
  const page = await openPage('exercise=restart');
  await expectResult(page, 'fail');
  expect(page.texts('.judgement p').join()).toMatch(/First difference: in frame 1/);
  expect(page.texts('.results h4')).toEqual(['Test: the turns are those of the latest game']);
});
