// Finds each `watch('name$', …)` in the source, so that Streams can show where a lane comes from.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const ID = 'virtual:watched';
const CALL = /^(?!\s*(?:\/?\*|\/\/)).*?\bwatch\(\s*(['"`])(.+?)\1\s*,/gm;

/** By name, the top-level declaration in which a file watches each stream, with its comment. */
export function watchedIn(text) {
  return text
    .replaceAll('\r\n', '\n')
    .split(/\n{2,}(?=\S)/)
    .flatMap((block) => [...block.matchAll(CALL)].map(([, , name]) => [name, block.trimEnd()]));
}

function watchedUnder(root) {
  const entries = readdirSync(join(root, 'src'), { recursive: true })
    .map((file) => file.replaceAll('\\', '/'))
    // The game's own lanes name their sources in lanes.ts.
    .filter((file) => file.endsWith('.ts') && !file.includes('/inspector/'))
    .sort()
    .flatMap((file) =>
      watchedIn(readFileSync(join(root, 'src', file), 'utf8')).map(([name, text]) => [
        name,
        { file, text },
      ]),
    );
  return Object.fromEntries(entries);
}

/** A Vite plugin for `virtual:watched`. The dev server looks again after each save. */
export function watchedSources() {
  let root;
  return {
    name: 'watched-sources',
    configResolved: (config) => void (root = config.root),
    resolveId: (id) => (id === ID ? `\0${ID}` : null),
    load: (id) =>
      id === `\0${ID}` ? `export default ${JSON.stringify(watchedUnder(root))};` : null,
    hotUpdate() {
      const module = this.environment.moduleGraph.getModuleById(`\0${ID}`);
      if (module) this.environment.moduleGraph.invalidateModule(module);
    },
  };
}
