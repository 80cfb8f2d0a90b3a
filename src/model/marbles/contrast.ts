// Two values may be long, or print alike. This finds the one place in which they differ.
import { shortLiteralOf } from './values.ts';

type IsEqual = (actual: unknown, expected: unknown) => boolean;

/** How many characters of a string are shown on either side of the first that differs. */
const AROUND = 20;
const MOST_STEPS = 50;
const MOST_PATH = 200;

/** A sentence on where two unequal values differ. Empty if printing them shows it at a glance. */
export function contrastOf(expected: unknown, actual: unknown, isEqual: IsEqual): string {
  let [wanted, got, path] = [expected, actual, ''];
  for (let step = 0; step < MOST_STEPS && isSameKind(wanted, got); step++) {
    const [ours, theirs] = [partsOf(wanted), partsOf(got)];
    const key = [...ours.keys(), ...theirs.keys()].find(
      (key) => !isEqual(theirs.get(key), ours.get(key)),
    );
    if (key === undefined) break;
    [wanted, got, path] = [ours.get(key), theirs.get(key), (path + key).slice(-MOST_PATH)];
  }
  const where = `They differ${path && ` at ${path}`}`;
  if (wanted instanceof Set && got instanceof Set) {
    const [missing, extra] = [without(wanted, got, isEqual), without(got, wanted, isEqual)];
    if (missing.length > 0) return `${where}: the Set lacks ${shortLiteralOf(missing[0])}.`;
    if (extra.length > 0) return `${where}: the Set should not hold ${shortLiteralOf(extra[0])}.`;
  }
  if (typeof wanted === 'string' && typeof got === 'string' && wanted.length > AROUND) {
    const at = `${wanted}\0`.split('').findIndex((unit, index) => unit !== got[index]);
    const [a, b] = [wanted, got].map((text) => text.slice(Math.max(0, at - AROUND), at + AROUND));
    return `${where} from character ${at + 1}: expected '${a}', but got '${b}'.`;
  }
  const [a, b] = [shortLiteralOf(wanted), shortLiteralOf(got)];
  if (a === b) return `${where}: each is ${a}, but they are not the same one.`;
  const isPlain = !path && a.replaceAll("'", '') !== b.replaceAll("'", '');
  return isPlain ? '' : `${where}: expected ${a}, but got ${b}.`;
}

function isSameKind(a: unknown, b: unknown): boolean {
  const kindOf = (value: unknown): string => Object.prototype.toString.call(value);
  return typeof a === 'object' && a !== null && kindOf(a) === kindOf(b);
}

/** The parts of an object, by how each is reached in code. */
function partsOf(value: unknown): Map<string, unknown> {
  const parts = Object.entries(value as object).map(([key, part]): [string, unknown] => [
    /^\d+$/.test(key) ? `[${key}]` : `.${key}`,
    part,
  ]);
  if (value instanceof Map) {
    for (const [key, part] of value) parts.push([`.get(${shortLiteralOf(key)})`, part]);
    parts.push(['.size', value.size]);
  }
  if (value instanceof Error) parts.push(['.message', value.message], ['.cause', value.cause]);
  if (Array.isArray(value)) parts.push(['.length', value.length]);
  return new Map(parts);
}

function without(all: Set<unknown>, others: Set<unknown>, isEqual: IsEqual): unknown[] {
  return [...all].filter(
    (item) => !others.has(item) && ![...others].some((other) => isEqual(other, item)),
  );
}
