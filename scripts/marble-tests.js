// Finds the marble tests, and hands them to the page as text, with all that they import.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';

const ID = 'virtual:sources';
const HELPER = 'test/support/marbles.ts';
/** The recipe runs in a copy of the source, and the project's tests try the helper itself. */
const NOT_MARBLES = /^test\/(guide\/recipe|project)\//;
const PACKAGES = {
  rxjs: 'node_modules/rxjs/dist/bundles/rxjs.umd.min.js',
  valibot: 'node_modules/valibot/dist/index.min.cjs',
};

function filesIn(root, folder) {
  return readdirSync(join(root, folder), { recursive: true })
    .map((file) => `${folder}/${file.replaceAll('\\', '/')}`)
    .sort();
}

/** The text of these files, and of the files that they import and `wanted` accepts, by path. */
function withImports(root, paths, wanted = () => true) {
  const files = {};
  const add = (path) => {
    if (path in files || !wanted(path) || !existsSync(join(root, path))) return;
    files[path] = readFileSync(join(root, path), 'utf8');
    for (const [, name] of files[path].matchAll(
      /(?<=^|;) ?(?:import ?|(?:import|export|})[^'"\n]*\bfrom ?)['"](.+?)['"]/gm,
    )) {
      if (name === 'marblesweeper') add('src/index.ts');
      if (!name.startsWith('.') || name.endsWith('.css')) continue;
      add(posix.join(path, '..', name.replace(/(\.[jt]s)?$/, '.ts')));
    }
  };
  paths.forEach(add);
  return files;
}

/** The test files that use the helper or a `TestScheduler`, themselves or through their support. */
function marbleFilesIn(root) {
  const isMarbles = ([path, text]) =>
    path === HELPER || /^[^'"/\n]*new TestScheduler\(/m.test(text);
  return filesIn(root, 'test')
    .filter((path) => path.endsWith('.test.ts') && !NOT_MARBLES.test(path))
    .filter((test) => {
      const support = withImports(root, [test], (path) => path.startsWith('test/'));
      return Object.entries(support).some(isMarbles);
    });
}

/** The `Sources` of src/model/marbles/program.ts. */
function sourcesIn(root) {
  const tests = marbleFilesIn(root);
  const model = filesIn(root, 'src/model').filter((path) =>
    /^src\/model\/[^/]+\.ts$|\.sandbox\.ts$/.test(path),
  );
  const packages = Object.entries(PACKAGES).map(([name, path]) => [
    name,
    readFileSync(join(import.meta.dirname, '..', path), 'utf8'),
  ]);
  return {
    tests,
    files: withImports(root, [...tests, ...model]),
    packages: Object.fromEntries(packages),
  };
}

/** A Vite plugin for `virtual:sources`. The dev server reloads a page that has it at each save. */
export function marbleTests() {
  let root;
  return {
    name: 'marble-tests',
    configResolved: (config) => void (root = config.root),
    resolveId: (id) => (id === ID ? `\0${ID}` : null),
    load: (id) => (id === `\0${ID}` ? `export default ${JSON.stringify(sourcesIn(root))};` : null),
    hotUpdate({ file }) {
      const module = this.environment.moduleGraph.getModuleById(`\0${ID}`);
      if (!module || !file.endsWith('.ts') || process.env.VITEST) return;
      this.environment.moduleGraph.invalidateModule(module);
      this.environment.hot.send({ type: 'full-reload' });
    },
  };
}
