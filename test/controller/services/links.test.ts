// @vitest-environment happy-dom
import { EMPTY, NEVER } from 'rxjs';
import { expect, test } from 'vitest';
import { mountCourse } from '../../../src/controller/course/mount.ts';
import { mountTests } from '../../../src/controller/tests/mount.ts';
import { openFeature, openPage } from '../../support/page.ts';

const PAGES = [
  ['lesson=timer&step=3', mountCourse],
  ['exercise=any', mountCourse],
  ['course', mountCourse],
  ['tests', mountTests],
];

test.each(PAGES)('#%s stays while its code loads, and if that fails', async (link, mount) => {
  let code$ = NEVER;
  const page = await openFeature((services) => mount({ ...services, load: () => code$ }));
  await page.follow(link);
  expect(location.hash).toBe(`#${link}`);
  code$ = EMPTY;
  await page.follow(`${link}&again`);
  expect(location.hash).toBe(`#${link}&again`);
});

test.each(['preset=expert', 'lesson=nope', 'nope'])(
  '#%s starts a game or is bad, and so leaves the address',
  async (link) => {
    await openPage(link);
    await expect.poll(() => location.hash).toBe('');
  },
);
