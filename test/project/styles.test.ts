import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const styles = readdirSync('src', { recursive: true })
  .filter((file) => file.endsWith('.css'))
  .map((file) => readFileSync(`src/${file}`, 'utf8'))
  .join('\n');

// The rows are four levels under the stage. A search that went as deep would pass each of 10,000
// cells whenever a counter changed.
test('the stage’s :has() rules search no deeper than its panels', () => {
  const searches = [...styles.matchAll(/\.stage[^\s{]*?:has\(([^)]*)\)/g)].map(([, what]) => what);
  expect(searches.length).toBeGreaterThan(0);
  expect(searches.filter((what) => !/^> \S+( > \S+){0,2}$/.test(what))).toEqual([]);
});
