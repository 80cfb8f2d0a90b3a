import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

function importsOf(file) {
  return ts
    .preProcessFile(readFileSync(file, 'utf8'))
    .importedFiles.filter(({ fileName }) => /^\..*\.ts$/.test(fileName))
    .map(({ fileName }) => join(dirname(file), fileName));
}

test('no file imports itself by way of others, not even for a type or lazily', () => {
  const cycles = [];
  const done = new Set();
  const visit = (file, path) => {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file].join(' → '));
    if (path.includes(file) || done.has(file)) return;
    for (const imported of importsOf(file)) visit(imported, [...path, file]);
    done.add(file);
  };
  for (const name of readdirSync('src', { recursive: true })) {
    if (name.endsWith('.ts')) visit(join('src', name), []);
  }
  expect(done.size).toBeGreaterThan(100);
  expect(cycles).toEqual([]);
});
