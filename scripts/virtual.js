/**
 * A Vite plugin's hooks for modules that are no files, from each one's name to a function that
 * writes its code. The filters spare the bundler a call for each of the other two thousand.
 */
export function virtualModules(writers) {
  const names = Object.keys(writers).join('|');
  return {
    resolveId: { filter: { id: new RegExp(`^(${names})$`) }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: new RegExp(`^\0(${names})$`) },
      handler(id) {
        return writers[id.slice(1)](this);
      },
    },
  };
}
