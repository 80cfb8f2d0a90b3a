import fc from 'fast-check';
import { deflateSync, strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { fragmentOf, routeOf } from '../../../src/model/course/link.ts';
import { hashOf, notebookOf, notebookWith } from '../../../src/model/course/notebook.ts';
import { CONTENTS, PAGES, TASKS } from '../../../src/model/course/path.ts';
import { routeTo } from '../../../src/model/course/route.ts';

const open = (fragment) => routeOf(new URLSearchParams(fragment));
const linkOf = (work) =>
  new URL(`http://localhost/${fragmentOf(routeTo(CONTENTS, work))}`).hash.slice(1);
function packed(text) {
  const data = Buffer.from(deflateSync(strToU8(text))).toString('base64url');
  return `course&work=1.${data}.${hashOf(data).slice(0, 8)}`;
}

test('any code and progress come back from a link as they went in', () => {
  const text = fc.string({ unit: 'binary' }).filter((text) => !text.includes('\r'));
  const keys = ['code/win', 'code/let-go', 'code/rules.ts', 'linked/win/0123456789abcdef'];
  const code = fc.dictionary(fc.constantFrom(...keys), text);
  const done = fc.subarray(TASKS.map(({ id }) => [`done/${id}`, true]));
  fc.assert(
    fc.property(code, done, fc.constantFrom('', '.', ').'), (code, done, punctuation) => {
      const work = notebookOf([...Object.entries(code), ...done]);
      expect(open(linkOf(work) + punctuation).link).toEqual(work);
    }),
  );
});

test('a link that is cut short anywhere in its work is refused', () => {
  const link = linkOf(notebookWith({ win: 'export const winOf = () => true;' }));
  for (let end = 'course&work'.length; end < link.length; end++)
    expect(() => open(link.slice(0, end))).toThrow('cut off');
});

test('a link to all the exercises is less than half as long as their code', () => {
  const code = PAGES.flatMap(({ exercise }) =>
    exercise?.starter ? [[exercise.name, exercise.starter]] : [],
  );
  const link = linkOf(notebookWith(Object.fromEntries(code)));
  expect(link.length).toBeLessThan(code.flat().join('').length / 2);
});

test.each([
  'course&done=exercise.win,lesson.cell&size=4&code.win=a%0D%0A%2e',
  'course&work=1.q1ZKzk9J1S_PzFOyUkqMydNT0lFKyc9L1c9JLS7Oz7NNTs3JUbIqKSpNhYqnVqQWJWcWp9qCtYAkagE.7c566b41',
])('a released link opens (%#)', (fragment) => {
  const work = { 'code/win': 'a\n.', 'done/lesson=cell': true, 'done/exercise=win': true };
  expect(open(fragment).link).toEqual(notebookOf(Object.entries(work)));
});

test('a link cannot say that its code is trusted, or has passed', () => {
  const work = { 'trusted/exercise=win/0123456789abcdef': true, 'passed/code/win/0': '' };
  expect(open(packed(JSON.stringify(work))).link.size).toBe(0);
});

test.each([
  ['exercise=nope', /no exercise "nope". Choose from: .*map, filter/],
  ['exercise=win&code.nope=1', /no exercise "nope"/],
  ['exercise=win&size=20&code.win=export', /cut off/],
  ['exercise=win&copy=0123456789abcdef', /cut off/],
  [`exercise=win&code.win=${'a'.repeat(1_000_001)}`, /at most 1000000/],
  [packed(' '.repeat(2_000_000)), /at most 1000000/],
  [packed('{"code/nope":""}'), /no exercise "nope"/],
  [packed('{"code/win":3}'), /cut off or changed/],
  ['course&work=2.abc', /newer Marblesweeper/],
])('a bad link says why (%#)', (fragment, reason) => {
  expect(() => open(fragment)).toThrow(reason);
});

test('the names that links and storage hold stay as they are', () => {
  const names =
    'map filter total mines-left face win loss glitch status timer seconds restart let-go touch tree workshop';
  for (const name of names.split(' ')) expect(open(`exercise=${name}`).page.id).toContain(name);
});
