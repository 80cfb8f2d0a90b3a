// Vitest runs this file, and test/controller/services/sandbox.test.ts has the page run it too.
import { expect, test } from 'vitest';

class Point {
  x = 1;
}
const tooBig = () => {
  throw new RangeError('Too big: 7');
};

const PASSING = [
  () => expect([1, { a: undefined }]).toEqual([1, {}]),
  () => expect(new Point()).toEqual({ x: 1 }),
  () => expect(new Set([1, 2])).toEqual(new Set([2, 1])),
  () => expect({ a: 1, b: 2 }).toMatchObject({ a: expect.any(Number) }),
  () => expect({ a: [1, 2] }).toEqual({ a: expect.arrayContaining([2]) }),
  () => expect('abc').toEqual(expect.stringMatching(/^a/)),
  () => expect({ a: { b: 1 } }).toHaveProperty('a.b', 1),
  () => expect(tooBig).toThrow(/^Too big/),
  () => expect(tooBig).toThrow(RangeError),
  () => expect(0.1 + 0.2).toBeCloseTo(0.3),
  () => expect(2).toBeOneOf([1, 2]),
  () => expect(Promise.resolve(1)).resolves.toBe(1),
  () => expect(Promise.reject(new Error('No'))).rejects.toThrow('No'),
];

const FAILING = [
  () => expect({ a: 1, b: undefined }).toStrictEqual({ a: 1 }),
  () => expect(new Point()).toStrictEqual({ x: 1 }),
  () => expect([1]).toEqual([1, undefined]),
  () => expect(new Set([1])).toEqual(new Set([2])),
  () => expect(new Error('a')).toEqual(new Error('b')),
  () => expect({ a: 1, b: 2 }).toEqual({ a: 1 }),
  () => expect(tooBig).toThrow(/^RangeError/),
  () => expect(() => 1).toThrow(),
  () => expect(1).not.toBe(1),
  () => expect(Promise.resolve(1)).resolves.toBe(2),
];

/** Without `expect`, which is what is being tested. */
async function outcomeOf(check) {
  try {
    await check();
    return 'passes';
  } catch (error) {
    return error.name;
  }
}

for (const [checks, wanted] of [
  [PASSING, 'passes'],
  [FAILING, 'AssertionError'],
]) {
  checks.forEach((check, index) =>
    test(`case ${index + 1} of those that end as "${wanted}"`, async () => {
      const outcome = await outcomeOf(check);
      if (outcome !== wanted) throw new Error(`${check} ends as "${outcome}".`);
    }),
  );
}
