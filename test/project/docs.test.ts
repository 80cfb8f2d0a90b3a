import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const pages = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)].filter((path) =>
  path.endsWith('.md'),
);
const read = (path) => readFileSync(path, 'utf8');
const squeezed = (code) => code.replace(/\s+/g, ' ').trim();
const findAll = (pattern) =>
  pages.flatMap((page) =>
    [...read(page).matchAll(pattern)].map(([, ...parts]) => [page, ...parts]),
  );

// A quote is a block of code whose first line is a comment with the path of its file.
const quotes = findAll(/```\w+\n\/\/ ((?:src|test)\/\S+)\n([^]*?)```/g);

test('the docs quote code', () => {
  expect(quotes.length).toBeGreaterThan(8);
});

test.each(quotes)('%s quotes %s as it is', (_, file, code) => {
  expect(squeezed(read(file))).toContain(squeezed(code));
});

test('every link and every path in the docs leads to a file', () => {
  const linked = findAll(/\]\((?!https?:|#)([^)#]+)/g).map(([page, to]) => join(dirname(page), to));
  const named = findAll(/`((?:src|test|scripts)\/[\w./-]+)`/g).map(([, path]) => path);
  expect([...linked, ...named].filter((path) => !existsSync(path))).toEqual([]);
});

test("the README's table lists every page", () => {
  const listed = (page) => page === 'README.md' || read('README.md').includes(`](${page})`);
  expect(pages.filter((page) => !listed(page))).toEqual([]);
});

test('the guide names every file of the core', () => {
  const core = ['model', 'view', 'controller'].flatMap((layer) =>
    readdirSync(`src/${layer}`)
      .filter((name) => name.endsWith('.ts'))
      .map((name) => `${layer}/${name}`),
  );
  expect(core.filter((file) => !read('docs/guide.md').includes(file))).toEqual([]);
});
