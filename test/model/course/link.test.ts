import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openingOf, workInText } from '../../../src/model/course/link.ts';
import { TASKS } from '../../../src/model/course/path.ts';

const open = (fragment) => openingOf(new URLSearchParams(fragment));

test('any code and progress come back from a link as they went in', () => {
  const text = fc.string({ unit: 'grapheme' }).filter((text) => !text.includes('\r'));
  const code = fc.dictionary(fc.constantFrom('win', 'let-go', 'rules.ts'), text);
  const done = fc.subarray(TASKS.map(({ id }) => id));
  fc.assert(
    fc.property(code, done, (code, done) => {
      const { hash } = new URL(`http://localhost/#course${workInText({ code, done })}`);
      expect(open(hash.slice(1)).work).toEqual({ code, done });
    }),
  );
});

test.each([
  ['exercise=nope', /no exercise "nope". Choose from: map, filter/],
  ['exercise=win&code.nope=1', /no exercise "nope"/],
  ['exercise=win&size=20&code.win=export', /cut off/],
  [`exercise=win&code.win=${'a'.repeat(200_001)}`, /at most 200000/],
])('a bad link says why (%#)', (fragment, reason) => {
  expect(() => open(fragment)).toThrow(reason);
});

test('the names that links and storage hold stay as they are', () => {
  const names =
    'map filter total mines-left face win loss glitch status timer seconds restart let-go touch tree workshop';
  for (const name of names.split(' ')) expect(open(`exercise=${name}`).page.id).toContain(name);
});
