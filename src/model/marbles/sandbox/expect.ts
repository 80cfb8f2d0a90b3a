// Vitest's own `expect`, put together as Vitest does it.
import {
  chai,
  customMatchers,
  equals,
  GLOBAL_EXPECT,
  iterableEquality,
  JestAsymmetricMatchers,
  JestChaiExpect,
  JestExtend,
  type ExpectStatic,
} from '@vitest/expect';

export function createExpect(): ExpectStatic {
  for (const plugin of [JestExtend, JestChaiExpect, JestAsymmetricMatchers]) chai.use(plugin);
  const own = ((value: unknown, message?: string) => chai.expect(value, message)) as ExpectStatic;
  // The plugin's `extend` takes the `expect` to be extended first.
  const base = chai.expect as unknown as { extend(to: unknown, matchers: object): void };
  const expect = Object.assign(own, chai.expect, {
    extend: (matchers: object) => base.extend(own, matchers),
  });
  expect.extend(customMatchers);
  Reflect.set(globalThis, GLOBAL_EXPECT, expect);
  return expect;
}

/** Whether `toEqual` would take one for the other. */
export function isEqual(actual: unknown, expected: unknown): boolean {
  return equals(actual, expected, [iterableEquality]);
}
