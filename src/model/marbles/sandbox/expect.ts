// As much of Vitest's `expect` as marble tests need. The real one would be most of the download.
import { describe, equals, Pattern } from '../values.ts';

type Class = abstract new () => unknown;
const says = (text: string, part: string | RegExp): boolean =>
  typeof part === 'string' ? text.includes(part) : part.test(text);

const MATCHERS = {
  toBe: Object.is,
  toEqual: (actual: unknown, expected: unknown) => equals(actual, expected),
  toStrictEqual: (actual: unknown, expected: unknown) => equals(actual, expected),
  toMatchObject: (actual: unknown, expected: unknown) => equals(actual, expected, true),
  toBeNull: (actual: unknown) => actual === null,
  toBeUndefined: (actual: unknown) => actual === undefined,
  toBeDefined: (actual: unknown) => actual !== undefined,
  toBeTruthy: (actual: unknown) => Boolean(actual),
  toBeFalsy: (actual: unknown) => !actual,
  toBeInstanceOf: (actual: unknown, type: Class) => actual instanceof type,
  toBeGreaterThan: (actual: number, bound: number) => actual > bound,
  toBeGreaterThanOrEqual: (actual: number, bound: number) => actual >= bound,
  toBeLessThan: (actual: number, bound: number) => actual < bound,
  toBeLessThanOrEqual: (actual: number, bound: number) => actual <= bound,
  toBeCloseTo: (actual: number, near: number, digits = 2) =>
    Math.abs(actual - near) < 10 ** -digits / 2,
  toHaveLength: (actual: unknown[], length: number) => actual.length === length,
  toContain: (actual: unknown[], item: unknown) => actual.includes(item),
  toContainEqual: (actual: unknown[], item: unknown) => actual.some((one) => equals(one, item)),
  toMatch: says,
  toThrow: (actual: () => void, wanted: string | RegExp | Class = '') => {
    try {
      actual();
      return false;
    } catch (error) {
      return typeof wanted === 'function' ? error instanceof wanted : says(String(error), wanted);
    }
  },
};

function matchersFor(actual: unknown, isWanted: boolean): object {
  const check = (name: string, expected: unknown[]): void => {
    const matches = Reflect.get(MATCHERS, name) as ((...values: unknown[]) => boolean) | undefined;
    if (!matches) throw new Error(`The matcher ${name} is not available in the page.`);
    if (matches(actual, ...expected) === isWanted) return;
    const verb = name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
    const words = [
      describe(actual),
      isWanted ? verb : `not ${verb}`,
      ...expected.map((one) => describe(one)),
    ];
    throw Object.assign(new Error(`Expected ${words.join(' ')}.`), { name: 'AssertionError' });
  };
  return new Proxy(
    {},
    {
      get: (_, name: string) =>
        name === 'not'
          ? matchersFor(actual, !isWanted)
          : (...expected: unknown[]) => check(name, expected),
    },
  );
}

export const expect = Object.assign((actual: unknown) => matchersFor(actual, true), {
  anything: () => new Pattern((value) => value !== null && value !== undefined),
  any: (type: Class) => new Pattern((value) => Object(value) instanceof type),
  objectContaining: (part: object) => new Pattern((value) => equals(value, part, true)),
  stringContaining: (part: string) => new Pattern((value) => String(value).includes(part)),
});
