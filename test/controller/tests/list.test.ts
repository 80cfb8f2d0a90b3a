// @vitest-environment happy-dom
import sources from 'virtual:sources';
import { expect, onTestFinished, test } from 'vitest';
import { mountTests } from '../../../src/controller/tests/mount.ts';
import { until } from '../../support/page-browser.ts';
import { openFeature } from '../../support/page.ts';
import { stubWorker } from '../../support/sandbox.ts';

const FILE = 'test/model/sample.test.ts';
const SAMPLE = `import { take } from 'rxjs';
import { beforeEach, describe, expect, test } from 'vitest';
import { marbles } from '../support/marbles.ts';
test('a cold(x) is let go', marbles(({ cold, expectObservable, expectSubscriptions }) => {
  const source$ = cold('-a-b');
  expectObservable(source$.pipe(take(1))).toBe('-(a|)');
  expectSubscriptions(source$.subscriptions).toBe('^!');
}));
test('throws early', () => { throw new Error('Too soon.'); });
test('compares lists', () => expect([...'abcdefghijklmnopq']).toEqual([...'abcdefghijklmnopZ']));
test('has no marbles', () => expect(1).toBe(1));
describe('set up badly', () => {
  beforeEach(() => { throw new Error('No fixture.'); });
  test('never starts', marbles(() => {}));
});
import { TestScheduler } from 'rxjs/testing';
test('has no run', () => {
  const scheduler = new TestScheduler((actual, expected) => expect(actual).toEqual(expected));
  scheduler.expectObservable(scheduler.createColdObservable('-a|')).toBe('-a|');
  scheduler.flush();
});`;

const shown = (page) => page.all('li:not([hidden]) > [data-test]').map((a) => a.dataset.test);

/** Opens the page at a link, with the sample as the project's only marble tests. */
async function openSample(link) {
  const { tests, files } = sources;
  Object.assign(sources, { tests: [FILE], files: { ...files, [FILE]: SAMPLE } });
  onTestFinished(() => Object.assign(sources, { tests, files }));
  stubWorker();
  const page = await openFeature(mountTests);
  await page.follow(link);
  return page;
}

test('the core’s tests come first', () => {
  const isCore = sources.tests.map((file) => /^test\/model\/[^/]+$/.test(file));
  expect(isCore.lastIndexOf(true)).toBe(isCore.indexOf(false) - 1);
});

test('a test that throws before its marbles run is listed, and can be searched for', async () => {
  const page = await openSample('tests');
  await until(() => expect(page.texts('.summary')).toEqual(['3 of 5 marble tests fail.']));
  await page.fill('Search the tests', 'NEVER sample');
  expect(shown(page)).toEqual(['set up badly › never starts']);

  page.all('li:not([hidden]) > [data-test]')[0].click();
  await until(() => expect(page.dialog.textContent).toContain('line 13: No fixture.'));
  await page.press('All tests');
  await page.fill('Search the tests', 'nothing like it');
  expect([shown(page), page.dialog.textContent]).toEqual([[], expect.stringMatching(/No test m/)]);
});

test('a plain assertion says where two lists differ', async () => {
  const page = await openSample(`tests=${FILE}&test=compares lists`);
  await until(() => expect(page.dialog.textContent).toContain("[16]: expected 'Z', but got 'q'."));
});

test('an expected subscription can be edited', async () => {
  const page = await openSample(`tests=${FILE}&test=a cold(x) is let go`);
  const field = 'source$ subscriptions expected';
  await until(() => expect(page.field(field).value).toBe('^!'));
  await page.fill(field, '^--!');
  await until(() => expect(page.dialog.textContent).toContain('the subscriptions to source$'));
  await page.fill(field, '!^');
  expect(page.texts('dialog [role=alert]').join()).toContain('Write each subscription as');
  await page.fill(field, '^! ');
  await until(() => expect(page.dialog.textContent).toContain('The test passes'));
});
