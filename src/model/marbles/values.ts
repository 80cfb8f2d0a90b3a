// Values as text, for diagrams, messages, the inspector and the tests that it exports.

const MOST_ITEMS = 12;
const MOST_DEPTH = 3;
const MOST_CHARACTERS = 200;

/** A value as it would be written in code. An instance of our own shows only its class. */
export function literalOf(value: unknown, most = Infinity, depth = Infinity): string {
  if (typeof value === 'string') return `'${value}'`;
  if (typeof value === 'function') return 'a function';
  if (value instanceof Error) return `${value.name}: ${value.message}`;
  if (typeof value === 'bigint') return `${value}n`;
  if (Object.is(value, -0)) return '-0';
  if (value instanceof Date) return `Date(${value.toJSON()})`;
  if (value instanceof Set || value instanceof Map) {
    const kind = value instanceof Set ? 'Set' : 'Map';
    return `${kind}(${literalOf([...value], most, depth)})`;
  }
  if (!isObject(value) || value instanceof RegExp) return String(value);
  // The build shortens the names of classes to a letter or two.
  if (typeof value.subscribe === 'function') return 'a stream';
  if (typeof value.unsubscribe === 'function') return 'a Subscription';
  const isList = Array.isArray(value);
  const className = value.constructor?.name ?? 'Object';
  if (!isList && className !== 'Object') return className.length > 2 ? className : 'an object';
  if (depth === 0) return '…';

  const entries = Object.entries(isList ? value.slice(0, most) : value);
  const items = entries.slice(0, most).map(([key, item]) => {
    const literal = literalOf(item, most, depth - 1);
    return isList ? literal : `${/^\w+$/.test(key) ? key : `'${key}'`}: ${literal}`;
  });
  const { length } = isList ? value : entries;
  if (length > most) items.push(`… ${length - most} more`);
  if (isList) return `[${items.join(', ')}]`;
  return items.length > 0 ? `{ ${items.join(', ')} }` : '{}';
}

/** The same, of any value at all: it is cut short, and says by how much. */
export function shortLiteralOf(value: unknown): string {
  return shortened(literalOf(value, MOST_ITEMS, MOST_DEPTH));
}

/** The same again, but a string has no quotes. */
export function valueAsText(value: unknown): string {
  return typeof value === 'string' ? shortened(value) : shortLiteralOf(value);
}

function shortened(text: string): string {
  const more = text.length - MOST_CHARACTERS;
  return more > 0 ? `${text.slice(0, MOST_CHARACTERS)}… ${more} more characters` : text;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
