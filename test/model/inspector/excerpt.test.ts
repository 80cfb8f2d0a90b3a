import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { excerptOf } from '../../../src/model/inspector/excerpt.ts';
import { LANES } from '../../../src/model/inspector/lanes.ts';

test.each(Object.values(LANES).filter(({ source }) => source))(
  'the source of $name is found, and whole',
  ({ source: [file, ...beginnings] }) => {
    const excerpt = excerptOf(readFileSync(`src/${file}`, 'utf8'), beginnings);
    for (const beginning of beginnings) expect(excerpt).toContain(beginning);
    expect(excerpt.split('{').length).toBe(excerpt.split('}').length);
  },
);

test('an excerpt has its comment, and none of its neighbours', () => {
  const source = [
    'class A {',
    '  a = 1;',
    '  /** Why. */',
    '  b(',
    '    c,',
    '  ) {',
    '    d;',
    '  }',
    '  e = 2;',
    '}',
  ];
  expect(excerptOf(source.join('\r\n'), ['b(', 'e ='])).toBe(
    '/** Why. */\nb(\n  c,\n) {\n  d;\n}\n\ne = 2;',
  );
  expect(() => excerptOf(source.join('\n'), ['f('])).toThrow('No declaration begins with "f("');
});
