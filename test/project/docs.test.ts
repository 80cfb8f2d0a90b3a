import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { expect, test } from 'vitest';

const pages = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync('docs').map((name) => `docs/${name}`),
].filter((path) => path.endsWith('.md'));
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
  // The recipe's files are quoted whole, under the paths at which the reader is to put them.
  const inRecipe = `test/guide/recipe/${file}`;
  if (existsSync(inRecipe)) expect(code).toBe(read(inRecipe));
  else expect(squeezed(read(file))).toContain(squeezed(code));
});

test('every link and every path in the docs leads to a file', () => {
  const linked = findAll(/\]\((?!https?:|#)([^)#]+)/g).map(([page, to]) => join(dirname(page), to));
  const named = findAll(/`((?:src|test|scripts)\/[\w./-]+)`/g).map(([, path]) => path);
  expect([...linked, ...named].filter((path) => !existsSync(path))).toEqual([]);
});

test('every source file that the docs name without its folder exists', () => {
  const files = readdirSync('src', { recursive: true }).map(
    (path) => `/${path.replaceAll(sep, '/')}`,
  );
  const named = findAll(/`(?!src\/|test\/)([\w/-]+\.ts)`/g).map(([, name]) => name);
  const exists = (name) => name === 'NAME.ts' || files.some((file) => file.endsWith(`/${name}`));
  expect(named.filter((name) => !exists(name))).toEqual([]);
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

test('the architecture page lists every service and every stream between features', () => {
  const namesIn = (file, pattern) => [...read(file).matchAll(pattern)].map(([, name]) => name);
  const services = namesIn('src/controller/services/services.ts', /readonly (\w+):/g);
  const streams = namesIn('src/main.ts', /const (\w+) = new \w*Subject/g);
  expect([services, streams].map(({ length }) => length)).not.toContain(0);
  const firstColumns = read('docs/architecture.md')
    .match(/^\|[^|]+/gm)
    .join();
  const isListed = (name) => firstColumns.includes(`\`${name}\``);
  expect([...services, ...streams].filter((name) => !isListed(name))).toEqual([]);
});
