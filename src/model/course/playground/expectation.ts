// The lines of a marble test that expect just what a stream was heard to do.
import type { Heard } from '../../marbles/recorded.ts';
import { textOf } from '../../marbles/text.ts';

/** Stands for the stream in those lines, since only the page knows what the code calls it. */
export const STREAM = '<stream>';

const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const MOST_DEPTH = 6;

export function expectationOf(heard: readonly Heard[], stoppedAt: number | null): string {
  const notes = heard.map(({ frame, notification: note }) => {
    if (note.kind === 'C') return { frame, sign: '|', code: '' };
    if (note.kind === 'E') return { frame, sign: '#', code: codeOf(note.error) };
    return { frame, sign: '', code: codeOf(note.value) };
  });
  const values = [...new Set(notes.flatMap(({ sign, code }) => (sign ? [] : code)))];
  const letterOf = (code: string): string => LETTERS.charAt(values.indexOf(code));
  const marbles = notes.map(({ frame, sign, code }) => ({ frame, letter: sign || letterOf(code) }));
  const fits = marbles.every(({ frame, letter }) => letter && Number.isInteger(frame));
  const text = fits ? textOf(marbles, 0) : null;
  const until = stoppedAt === null ? '' : `, '^ ${stoppedAt}ms !'`;

  if (text === null) {
    const rows = notes.map(
      ({ frame, sign, code }) => `  [${frame}, ${sign ? `'${sign}'` : code}],`,
    );
    const comment = '// Too many, or too close together, to be written as marbles.';
    return [comment, `expectFrames(${STREAM}, ${stoppedAt ?? 'Infinity'}, [`, ...rows, ']);'].join(
      '\n',
    );
  }
  const table = values.map((code) => `${letterOf(code)}: ${code}`);
  const error = notes.find(({ sign }) => sign === '#');
  const isShort = table.join().length < 40;
  const object = isShort ? `{ ${table.join(', ')} }` : `{\n  ${table.join(',\n  ')},\n}`;
  return `expectObservable(${STREAM}${until}).toBe('${text}', ${object}${error ? `, ${error.code}` : ''});`;
}

/** Code for a value that is equal to this one. What cannot be written out matches anything. */
function codeOf(value: unknown, depth = 0): string {
  const inner = (part: unknown): string => codeOf(part, depth + 1);
  if (typeof value === 'string')
    return `'${JSON.stringify(value).slice(1, -1).replaceAll("'", "\\'")}'`;
  if (typeof value === 'bigint') return `${value}n`;
  if (Object.is(value, -0)) return '-0';
  if (value === undefined || value === null) return String(value);
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (depth < MOST_DEPTH && typeof value === 'object') {
    if (Array.isArray(value)) return `[${Array.from(value, inner).join(', ')}]`;
    if (value instanceof Set) return `new Set(${inner([...value])})`;
    if (value instanceof Map) return `new Map(${inner([...value])})`;
    if (value instanceof Error)
      return `expect.objectContaining({ message: ${inner(value.message)} })`;
    if (Object.getPrototypeOf(value) === Object.prototype) {
      const pairs = Object.entries(value).map(
        ([key, part]) => `${/^[a-z_$][\w$]*$/i.test(key) ? key : inner(key)}: ${inner(part)}`,
      );
      return `{ ${pairs.join(', ')} }`;
    }
  }
  return 'expect.anything()';
}
