// Comparing and naming whatever a test may emit, games and errors included.

const MOST_ITEMS = 8;
const MOST_CHARACTERS = 200;

/** What `expect.any` and its kin return. */
export class Pattern {
  readonly accepts: (value: unknown) => boolean;

  constructor(accepts: (value: unknown) => boolean) {
    this.accepts = accepts;
  }
}

/** Vitest's `toEqual`, or with `isPartial` its `toMatchObject`. */
export function equals(
  actual: unknown,
  expected: unknown,
  isPartial = false,
  within: readonly unknown[] = [],
): boolean {
  if (expected instanceof Pattern) return expected.accepts(actual);
  if (Object.is(actual, expected)) return true;
  if (!isObject(actual) || !isObject(expected) || kindOf(actual) !== kindOf(expected)) return false;
  if (within.includes(actual)) return true;
  const same = (a: unknown, b: unknown): boolean => equals(a, b, isPartial, [...within, actual]);
  if (actual instanceof Date) return Number(actual) === Number(expected);
  if (actual instanceof RegExp) return actual.source === expected.source;
  if (actual instanceof Set || actual instanceof Map) {
    const [ours, theirs] = [[...actual], [...(expected as unknown as Set<unknown>)]];
    return ours.length === theirs.length && theirs.every((b) => ours.some((a) => same(a, b)));
  }
  const keys = [
    ...Object.keys(isPartial ? expected : { ...actual, ...expected }),
    ...(Array.isArray(actual) ? ['length'] : []),
    ...(actual instanceof Error ? ['name', 'message'] : []),
  ];
  return keys.every((key) => same(actual[key], expected[key]));
}

/** A value much as it would be written in code, but cut short. An instance shows only its class. */
export function describe(value: unknown): string {
  return shortened(inFull(value, 3));
}

/** Cuts a long text, and says by how much. */
export function shortened(text: string): string {
  const more = text.length - MOST_CHARACTERS;
  return more > 0 ? `${text.slice(0, MOST_CHARACTERS)}… ${more} more characters` : text;
}

function inFull(value: unknown, depth: number): string {
  if (typeof value === 'string') return `'${value}'`;
  if (typeof value === 'function') return 'a function';
  if (value instanceof Error) return `${value.name}: ${value.message}`;
  if (!isObject(value)) return String(value);
  // The build shortens the names of RxJS's classes to a letter.
  if (typeof value.subscribe === 'function') return 'a stream';
  if (typeof value.unsubscribe === 'function') return 'a Subscription';
  const isList = Array.isArray(value);
  const className = value.constructor?.name ?? 'Object';
  if (!isList && className !== 'Object') return className;
  if (depth === 0) return '…';
  const keys = isList ? [...value.slice(0, MOST_ITEMS).keys()] : Object.keys(value);
  const more = (isList ? value : keys).length - MOST_ITEMS;
  const items = keys
    .slice(0, MOST_ITEMS)
    .map((key) => (isList ? '' : `${key}: `) + inFull(value[key], depth - 1));
  if (more > 0) items.push(`… ${more} more`);
  return isList ? `[${items.join(', ')}]` : `{ ${items.join(', ')} }`;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function kindOf(value: object): string {
  return Object.prototype.toString.call(value);
}
