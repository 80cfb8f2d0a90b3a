import { readFileSync } from 'node:fs';
import { minify } from 'terser';

/** The files of RxJS that use async iteration, which its own build imitates with helpers. */
const ASYNC_RXJS =
  /rxjs\/dist\/esm\/internal\/(observable\/innerFrom|util\/isReadableStreamLike)\.js$/;

/** A Vite plugin that makes the first load's script smaller, and changes nothing that it does. */
export function leanEntry() {
  return {
    name: 'lean-entry',
    apply: 'build',
    // Our browsers have async iteration, so those files are built from RxJS's source.
    load: {
      filter: { id: ASYNC_RXJS },
      handler: (id) => ({
        code: readFileSync(id.replace(ASYNC_RXJS, 'rxjs/src/internal/$1.ts'), 'utf8'),
        moduleType: 'ts',
      }),
    },
    // Vite wraps each `import()` in a helper that preloads, and this build has nothing to preload.
    transform: {
      filter: { id: /vite\/preload-helper/ },
      handler: () => 'export const __vitePreload = (importer) => importer();',
    },
    // Terser's output compresses better than the bundler's, but it is too slow to run on every chunk.
    generateBundle: {
      order: 'post',
      async handler(_, bundle) {
        for (const chunk of Object.values(bundle).filter(({ isEntry }) => isEntry))
          chunk.code = await minified(chunk.code);
      },
    },
  };
}

async function minified(code) {
  const compress = { passes: 2, sequences: false };
  const nameCache = { vars: { props: exportedNames(code) } };
  return (await minify(code, { module: true, ecma: 2020, compress, nameCache })).code;
}

/**
 * Lazy parts import some 200 things from the entry. Giving each the name that it is exported under
 * turns `export{a as b}` into `export{b}`. Terser's cache puts a `$` before each old name.
 */
function exportedNames(code) {
  const [, list = ''] = /export\s*\{([^}]*)\};?\s*$/.exec(code) ?? [];
  const renames = [...list.matchAll(/([\w$]+) as ([\w$]{1,2})(?![\w$])/g)]
    .map(([, local, exported]) => [`$${local}`, exported])
    .filter(([, exported]) => !['do', 'if', 'in'].includes(exported));
  return Object.fromEntries(renames);
}
