// A student at the course's page. To be quick, code passes if it has "right!" in it.
import { of } from 'rxjs';
import { onTestFinished, vi } from 'vitest';
import * as judging from '../../../src/controller/course/judge.ts';
import { progressStoreOf } from '../../../src/controller/services/storage/progress-store.ts';
import { Progress } from '../../../src/controller/services/storage/progress.ts';
import { BrowserStorage } from '../../../src/controller/services/storage/storage.ts';
import { code, type } from '../../support/editor.ts';
import { openPage } from '../../support/page.ts';

export const passes = (text) => text.includes('right!');

/** `stored` is the course's progress, by key, as the first release with a course wrote it. */
export async function openCourse(link, stored = {}) {
  const judge = vi
    .spyOn(judging, 'judge')
    .mockImplementation((_, __, text) =>
      of({ result: passes(text) ? 'pass' : 'fail', reports: [], problem: null }),
    );
  const entries = Object.entries(stored).map(([key, value]) => [
    `marblesweeper/progress/course/${key}`,
    { version: 1, savedAt: 1, value },
  ]);
  const page = await openPage(link, { stored: Object.fromEntries(entries) });
  const buttons = (name) =>
    [...page.dialog.querySelectorAll('button')].filter(
      (button) => (button.ariaLabel ?? button.textContent) === name && !button.closest('[hidden]'),
    );
  const student = {
    page,
    judge,
    code,
    has: (name) => buttons(name).length > 0,
    /** Presses each in turn, and waits for the verdict. */
    async press(...names) {
      for (const name of names) await page.press(buttons(name)[0] ?? name);
      await page.wait(400);
    },
    async type(text) {
      await type(text);
      await page.wait(400);
    },
    async open(link) {
      await page.follow(link);
      await page.wait(400);
    },
    async reload(link = location.hash.slice(1)) {
      await page.reload(link);
      await page.wait(400);
    },
    /** The link that a button copies. */
    async copy(name = 'Copy link') {
      await student.press(name);
      return new URL(await navigator.clipboard.readText()).hash.slice(1);
    },
    async handIn() {
      await student.open('course');
      return student.copy('Copy a link to all this work');
    },
    versions: () => page.texts('.versions pre'),
    restore: (text) => page.press(buttons('Restore').find(({ value }) => value === text)),
    notice: () => page.texts('.notice:not([hidden]) p').join(),
    result: () => page.values('data-result')[0],
    /** What the contents page says of an exercise, and then of each of its copies. */
    progress: (name) =>
      page.texts(`li [data-page="${name}"] span:last-child`).map((text) => text.trim()),
  };
  await page.wait(400);
  return student;
}

/** The storage of another tab. */
export function otherTab() {
  const storage = new BrowserStorage();
  const store = progressStoreOf(storage);
  const bound = store.bind();
  onTestFinished(() => bound.unsubscribe());
  return { store, progress: new Progress(storage, 'course') };
}
