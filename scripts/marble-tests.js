// Finds the marble tests, and hands them to the page as text, with all that they import.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, posix } from 'node:path';
import { build, parseSync } from 'vite';
import { withLabels } from '../src/model/marbles/sandbox/labels.ts';
import { virtualModules } from './virtual.js';

const ID = 'virtual:sources';
const DOM = 'virtual:dom';
const LINKEDOM = '../node_modules/linkedom/worker.js';
const HELPER = 'test/support/marbles.ts';
/** The recipe runs in a copy of the source, and the project's tests try the helper itself. */
const NOT_MARBLES = /^test\/(guide\/recipe|project)\//;
const PACKAGES = {
  rxjs: 'node_modules/rxjs/dist/bundles/rxjs.umd.min.js',
  valibot: 'node_modules/valibot/dist/index.min.cjs',
};
const BUNDLED = ['@vitest/expect', '@noble/hashes/sha2.js', '@noble/hashes/utils.js'];

function filesIn(root, folder) {
  return readdirSync(join(root, folder), { recursive: true })
    .map((file) => `${folder}/${file.replaceAll('\\', '/')}`)
    .sort();
}

/** What a file imports or exports from, as it names them. */
function importsIn(path, text) {
  const { staticImports, staticExports } = parseSync(path, text).module;
  return [...staticImports, ...staticExports.flatMap(({ entries }) => entries)].flatMap(
    ({ moduleRequest }) => moduleRequest?.value ?? [],
  );
}

/** The text of these files, and of the files that they import and `wanted` accepts, by path. */
function withImports(root, paths, wanted = () => true) {
  const files = {};
  const add = (path) => {
    if (path in files || !wanted(path) || !existsSync(join(root, path))) return;
    files[path] = readFileSync(join(root, path), 'utf8');
    for (const name of importsIn(path, files[path])) {
      if (name === 'marblesweeper') add('src/index.ts');
      if (!name.startsWith('.') || name.endsWith('.css')) continue;
      add(posix.join(path, '..', name.replace(/(\.[jt]s)?$/, '.ts')));
    }
  };
  paths.forEach(add);
  return files;
}

/** Whether a test file uses the helper or a `TestScheduler`, itself or through its support. */
function isMarbleFile(root, test) {
  if (!/^test\/.*\.test\.ts$/.test(test) || NOT_MARBLES.test(test)) return false;
  const makesScheduler = ([path, text]) =>
    text.includes('new TestScheduler(') && importsIn(path, text).includes('rxjs/testing');
  const support = withImports(root, [test], (path) => path.startsWith('test/'));
  return HELPER in support || Object.entries(support).some(makesScheduler);
}

/** A package that comes as ES modules, as one CommonJS file. */
async function bundled(name) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    build: {
      write: false,
      lib: { entry: createRequire(import.meta.url).resolve(name), formats: ['cjs'] },
    },
  });
  return output[0].code;
}

/** The test and the solution of each exercise that is one file, and so can be a page of the course. */
function exercisesIn(root) {
  return filesIn(root, 'test').flatMap((path) => {
    const name = /^test\/guide\/solutions\/([^/]+)\/\1\.ts$/.exec(path)?.[1];
    return name ? [path, `exercises/${name}/acceptance.test.ts`] : [];
  });
}

/** The `Sources` of src/model/marbles/program.ts. */
async function sourcesIn(root) {
  const isCore = (path) => posix.dirname(path) === 'test/model';
  const tests = filesIn(root, 'test')
    .filter((path) => isMarbleFile(root, path))
    .sort((a, b) => isCore(b) - isCore(a));
  const model = [...filesIn(root, 'src'), ...filesIn(root, 'test')].filter((path) =>
    /^(src\/model|test\/view\/course)\/[^/]+\.ts$|\.sandbox\.ts$/.test(path),
  );
  const packages = Object.entries(PACKAGES).map(([name, path]) => [
    name,
    readFileSync(join(import.meta.dirname, '..', path), 'utf8'),
  ]);
  for (const name of BUNDLED) packages.push([name, await bundled(name)]);
  return {
    tests,
    files: withImports(root, [...tests, ...model, ...exercisesIn(root)]),
    packages: Object.fromEntries(packages),
  };
}

/** A Vite plugin for `virtual:sources`. The dev server reloads a page that has it at each save. */
export function marbleTests() {
  let root;
  const moduleOf = (value) => `export default ${JSON.stringify(value)};`;
  return {
    name: 'marble-tests',
    configResolved: (config) => void (root = config.root),
    ...virtualModules({
      [ID]: async () => moduleOf(await sourcesIn(root)),
      [DOM]: async () => moduleOf({ 'linkedom/worker': await bundled(LINKEDOM) }),
    }),
    // The terminal then calls a test's streams what the page calls them. test/support/setup.ts listens.
    transform: {
      order: 'pre',
      filter: { id: /\.test\.ts$/ },
      handler: (source, id) =>
        isMarbleFile(root, posix.relative(root, id))
          ? { code: withLabels(source), map: null }
          : null,
    },
    hotUpdate({ file }) {
      const module = this.environment.moduleGraph.getModuleById(`\0${ID}`);
      if (!module || !file.endsWith('.ts') || process.env.VITEST) return;
      this.environment.moduleGraph.invalidateModule(module);
      this.environment.hot.send({ type: 'full-reload' });
    },
  };
}
