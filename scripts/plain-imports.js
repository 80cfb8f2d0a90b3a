/**
 * A Vite plugin that leaves `import()` plain. Vite wraps each one in a helper that preloads scripts
 * and style sheets. This build has none to preload, so the helper would only weigh on the first load.
 */
export function plainImports() {
  return {
    name: 'plain-imports',
    apply: 'build',
    transform: {
      filter: { id: /vite\/preload-helper/ },
      handler: () => 'export const __vitePreload = (importer) => importer();',
    },
  };
}
