// TypeScript for the editor. It is 12 MB with its declarations, so it goes round the bundler.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { virtualModules } from './virtual.js';

const ID = 'virtual:compiler';
const DEV_PATH = '/typescript.js';
const MODULES = join(import.meta.dirname, '../node_modules');

/** The standard library, the DOM and RxJS, by their paths in the editor's project. */
export function declarations() {
  const files = {};
  const addLibrary = (name) => {
    const file = `lib.${name}.d.ts`;
    if (file in files) return;
    files[file] = readFileSync(join(MODULES, 'typescript/lib', file), 'utf8');
    for (const [, other] of files[file].matchAll(/<reference lib="(.+?)"/g)) addLibrary(other);
  };
  ['es2023', 'dom'].forEach(addLibrary);
  const rxjs = join(MODULES, 'rxjs/dist/types');
  for (const file of readdirSync(rxjs, { recursive: true }).sort()) {
    const path = `node_modules/rxjs/${file.replaceAll('\\', '/')}`;
    if (file.endsWith('.d.ts')) files[path] = readFileSync(join(rxjs, file), 'utf8');
  }
  return files;
}

/** The package's own script, which declares `ts`, as a module. */
function compilerModule() {
  const script = readFileSync(join(MODULES, 'typescript/lib/typescript.js'), 'utf8');
  const exports = `export { ts };\nexport const declarations = ${JSON.stringify(declarations())};`;
  return script.replace(/\/\/# sourceMappingURL=typescript.*/, () => exports);
}

/** A Vite plugin for `virtual:compiler`, which is that module's address. */
export function compiler() {
  return {
    name: 'compiler',
    ...virtualModules({
      [ID](plugin) {
        if (plugin.environment.mode !== 'build') return `export default '${DEV_PATH}';`;
        const file = plugin.emitFile({
          type: 'asset',
          name: 'typescript.js',
          source: compilerModule(),
        });
        return `export default import.meta.ROLLUP_FILE_URL_${file};`;
      },
    }),
    configureServer({ middlewares }) {
      middlewares.use(DEV_PATH, (_, response) =>
        response.setHeader('Content-Type', 'text/javascript').end(compilerModule()),
      );
    },
  };
}
