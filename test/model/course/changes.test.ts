import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KEPT, notebookAfter } from '../../../src/model/course/changes.ts';
import { isDone, notebookWith, versionsOf } from '../../../src/model/course/notebook.ts';

const draftOf = (file) => ({ page: `exercise=${file}`, copy: null });
const edit = (file, text, typedBefore) => ({
  kind: 'edit',
  draft: draftOf(file),
  file,
  text,
  typedBefore,
});
const judged = (file, text, passes) => ({
  kind: 'judged',
  draft: draftOf(file),
  code: { [file]: text },
  passes,
});
const after = (...changes) =>
  changes.reduce((notebook, change, now) => notebookAfter(notebook, change, now), new Map());
const earlier = (notebook, file) =>
  versionsOf(notebook, draftOf(file), file).map(({ code }) => code);

test('typing keeps the code that it began on, and not each key', () => {
  const typed = after(edit('win', 'a'), edit('win', 'ab'), edit('win', 'abc', 'ab'));
  expect(earlier(typed, 'win')).toEqual(['a']);
});

test('code that later tests fail is no longer done, and is still kept', () => {
  const changes = [edit('win', 'a'), judged('win', 'a', true), judged('win', 'a', false)];
  expect(isDone(after(...changes), draftOf('win'))).toBe(false);
  expect(earlier(after(...changes, edit('win', 'b', 'a')), 'win')).toEqual(['a']);
});

test('the versions stay within their bounds, and keep the last pass and the last replaced', () => {
  const step = fc.record({
    file: fc.constantFrom('win', 'loss'),
    size: fc.constantFrom(1, 40_000),
    passes: fc.boolean(),
    isAdopted: fc.boolean(),
  });
  const story = (steps) => {
    let notebook = new Map();
    const lastPass = {};
    steps.forEach(({ file, size, passes, isAdopted }, now) => {
      const [code, old] = [`${now}`.padEnd(size), notebook.get(`code/${file}`)?.value];
      const adopt = { kind: 'adopt', work: notebookWith({ [file]: code }) };
      for (const change of [isAdopted ? adopt : edit(file, code), judged(file, code, passes)])
        notebook = notebookAfter(notebook, change, now);
      if (passes) lastPass[file] = code;

      const had = [code, ...earlier(notebook, file)];
      expect([old, lastPass[file]].every((code) => !code || had.includes(code))).toBe(true);
      expect(had.length).toBeLessThanOrEqual(1 + KEPT.replaced + KEPT.passed);
      const all = [...notebook.values()].reduce((sum, { value }) => sum + value.length, 0);
      expect(all).toBeLessThanOrEqual(KEPT.characters + 4 * 40_000);
    });
  };
  fc.assert(fc.property(fc.array(step, { minLength: 30, maxLength: 50 }), story), { numRuns: 8 });
});
