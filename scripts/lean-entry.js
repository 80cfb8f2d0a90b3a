import { minify } from 'terser';

/** A Vite plugin that makes the first load's script smaller, and changes nothing that it does. */
export function leanEntry() {
  return {
    name: 'lean-entry',
    apply: 'build',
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
          chunk.code = (await minify(chunk.code, { module: true, compress: { passes: 2 } })).code;
      },
    },
  };
}
