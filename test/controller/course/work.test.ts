// @vitest-environment happy-dom
import { of } from 'rxjs';
import { expect, test, vi } from 'vitest';
import { storeChange } from '../../../src/controller/course/notebook.ts';
import { hashOf } from '../../../src/model/course/notebook.ts';
import { NO_DOM } from '../../../src/model/marbles/reports.ts';
import { emptyStorage, fillStorage } from '../../support/page-browser.ts';
import { openCourse, otherTab } from './student.ts';

const WIN = { page: 'exercise=win', copy: null };
const linkTo = (code) => `exercise=win&size=${code.length}&code.win=${encodeURIComponent(code)}`;

test('the editor follows another tab, and what that replaces can be restored', async () => {
  const student = await openCourse('exercise=win');
  await student.type('right!');
  const stale = { kind: 'edit', draft: WIN, file: 'win', text: 'start ', typedBefore: 'start' };
  storeChange(otherTab().progress, stale);
  await student.page.wait(400);
  expect([await student.code(), student.result()]).toEqual(['start ', 'fail']);
  await student.restore('right!');
  expect([await student.code(), student.versions()]).toEqual(['right!', ['start ']]);
});

test('an import of later and worse code keeps the finished code', async () => {
  const student = await openCourse('exercise=win', { 'code/win': 'unjudged' });
  const worse = { version: 1, key: 'course/code/win', savedAt: Date.now() + 5, value: 'worse' };
  await otherTab().store.import([worse]);
  await student.page.wait(400);
  expect([await student.code(), student.versions()]).toEqual(['worse', ['unjudged']]);
});

test('Start over keeps the code, through a reload', async () => {
  const student = await openCourse('exercise=win');
  const starter = await student.code();
  await student.type('half way');
  await student.press('Start over');
  await student.reload();
  expect([await student.code(), student.versions()]).toEqual([starter, ['half way']]);
});

test('Done comes and goes with the present code', async () => {
  const student = await openCourse('exercise=win');
  const seen = [];
  for (const text of ['right!', 'wrong', 'right!']) {
    await student.type(text);
    seen.push(student.page.texts('option').filter((text) => text.endsWith('(done)')).length);
  }
  expect(seen).toEqual([1, 0, 1]);

  student.judge.mockReturnValue(of({ result: 'error', reports: [], problem: { message: NO_DOM } }));
  await student.press('Next page', 'Previous page');
  expect(student.result()).toBe('error');
  expect(student.page.texts('option').join()).toContain('The win (done)');
});

test("a link to untouched code shows that, and not the reader's answer", async () => {
  const student = await openCourse('exercise=win');
  const [starter, link] = [await student.code(), await student.copy()];
  await student.type('right!');
  await student.open(link);
  expect([await student.code(), student.versions(), student.result()]).toEqual([starter, [], '']);
  expect(student.page.dialog.textContent).not.toContain('(done)');

  await student.press('Next page', 'Next page');
  expect(student.page.dialog.textContent).toContain('This link holds nothing for this page.');
  expect(student.page.all('.code-editor')).toEqual([]);
});

test("an edit to a link's code makes a copy, and leaves the link and the reader's own alone", async () => {
  const student = await openCourse(linkTo('right!'), { 'code/win': 'mine' });
  await student.type('right! // A comment');
  expect(student.judge).not.toHaveBeenCalled();
  expect(student.notice()).toContain('your own copy');
  await student.press('Run');
  await student.reload();
  expect([await student.code(), student.result()]).toEqual(['right! // A comment', 'pass']);

  await student.press('Show as sent');
  expect([await student.code(), student.result()]).toEqual(['right!', '']);
  await student.open('course');
  expect(student.progress('exercise=win')).toEqual(['Begun', 'Done']);
  await student.open(linkTo('right!'));
  expect([await student.code(), student.notice()]).toEqual([
    'right!',
    expect.stringContaining('as it was sent'),
  ]);
  await student.press('Open my copy', 'Keep as mine', 'Keep it');
  expect([await student.code(), student.versions()]).toEqual(['right! // A comment', ['mine']]);
});

test('a hand-in has the copies too, and Keep as mine brings it all to another browser', async () => {
  const student = await openCourse(linkTo('a variant'), { 'code/loss': 'right! loss' });
  await student.type('right! variant');
  await student.press('Run');
  await student.open('exercise=loss');
  const link = await student.handIn();
  emptyStorage();
  await student.reload(link);
  const progress = () => ['exercise=win', 'exercise=loss'].map(student.progress);
  expect(progress()).toEqual([['', 'Done'], ['Done']]);
  await student.press('Keep as mine', 'Keep it');
  expect([progress(), student.notice()]).toEqual([[['', 'Done'], ['Done']], '']);

  await student.page.press(student.page.all('[data-copy]')[0]);
  expect(await student.code()).toBe('right! variant');
  await student.press('Start over');
  expect(await student.code()).toBe('a variant');
  const address = location.hash.slice(1);
  await student.press('Delete this copy', 'Delete it');
  expect(JSON.stringify(localStorage)).not.toContain('variant');
  await student.open(address);
  expect(student.page.dialog.textContent).toContain('a copy that is not in this browser');
});

test("the earlier release's work is all there, and its marks are judged", async () => {
  const student = await openCourse('course', {
    'code/win': 'right!',
    'code/loss': 'spoilt since',
    [`linked/win/${hashOf('sent')}`]: 'corrected',
    'linked/timer/e3b0c44298fc1c14': 'written in a hand-in',
    'done/exercise=win': true,
    'done/exercise=loss': true,
    'done/lesson=cell': true,
  });
  expect(['exercise=win', 'exercise=loss', 'lesson=cell'].map(student.progress)).toEqual([
    ['Done', 'Begun'],
    ['Begun'],
    ['Done'],
  ]);
  await student.page.press(student.page.all('[data-copy]')[1]);
  expect(await student.code()).toBe('written in a hand-in');
  await student.open(linkTo('sent'));
  await student.press('Open my copy');
  expect(await student.code()).toBe('corrected');
});

test("a lesson is done by the student's own edit, and its link says how", async () => {
  const student = await openCourse('lesson=win');
  const { page } = student;
  const input = () => page.get('textbox', 'move$ input');
  await student.press('Show the answer');
  const [answer, shown] = [input().value, await student.copy()];
  emptyStorage();
  await student.reload(shown);
  expect(page.texts('.challenge .done')).toEqual(['The answer was shown.']);

  await student.open(`lesson=win&line.move$=${encodeURIComponent(answer)}`);
  await page.fill(input(), `${answer}-`);
  expect(page.dialog.textContent).not.toContain('(done)');
  await student.press('Reset');
  await page.fill(input(), answer);
  await student.open('course');
  expect(student.progress('lesson=win')).toEqual(['Done']);
});

test('a refusal to store shows on every page until it is mended', async () => {
  const student = await openCourse('exercise=win');
  const makeRoom = fillStorage();
  await student.type('right!');
  await student.press('Next page');
  expect(student.page.dialog.textContent).toContain('not saved');
  makeRoom();
  await student.page.wait(5000);
  expect(student.page.dialog.textContent).not.toContain('not saved');
});

test('code past the limit is not stored, and the student is told', async () => {
  const student = await openCourse('exercise=win', { 'code/win': 'short' });
  await student.type('//'.padEnd(50_001, 'x'));
  expect(student.page.dialog.textContent).toContain('is not kept');
  await student.reload();
  expect(await student.code()).toBe('short');
});

test('without a clipboard the link is shown selected, with what to do', async () => {
  const student = await openCourse('exercise=win');
  vi.spyOn(navigator, 'clipboard', 'get').mockReturnValue(undefined);
  await student.press('Copy link');
  const { value, selectionStart, selectionEnd } = document.activeElement;
  expect(value.slice(selectionStart, selectionEnd)).toMatch(/^http.*#exercise=win&work=.*\w$/);
  expect(student.page.dialog.textContent).toContain('Copy the selected link');
});
