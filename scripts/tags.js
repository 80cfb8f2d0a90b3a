// Tags the streams in src for the tracer, and hands the page their places and their source.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { chainsIn, withTags } from '../src/model/trace/tagger.ts';
import { virtualModules } from './virtual.js';

const ID = 'virtual:places';
const TABLE = 'virtual:places/table';
const TAGGED = /^src\/(main|(model|view|controller)\/.*)\.ts$/;

function sourcesIn(root) {
  return readdirSync(join(root, 'src'), { recursive: true })
    .map((file) => `src/${file.replaceAll('\\', '/')}`)
    .filter((file) => TAGGED.test(file))
    .sort()
    .map((file) => [file, readFileSync(join(root, file), 'utf8')]);
}

/**
 * A Vite plugin. In a build a tag is only a number, and `virtual:places` has their table, so that
 * the first load is spared it. Under the dev server and Vitest, each file brings its own places.
 */
export function tags() {
  let [root, isBuild] = ['', false];
  const chains = [];
  const firsts = new Map();
  return {
    name: 'tags',
    enforce: 'pre',
    configResolved: (config) => void ([root, isBuild] = [config.root, config.command === 'build']),
    buildStart() {
      if (!isBuild || firsts.size > 0) return;
      for (const [file, text] of sourcesIn(root)) {
        const found = chainsIn(text, file);
        if (found.length > 0) firsts.set(file, chains.push(...found) - found.length);
      }
    },
    transform: {
      filter: { id: /\.ts$/ },
      handler(source, id) {
        const file = posix.relative(root, id);
        if (!(isBuild ? firsts.has(file) : TAGGED.test(file))) return null;
        return { code: withTags(source, file, firsts.get(file)), map: null };
      },
    },
    ...virtualModules({
      [TABLE]: () => `
        import { addChains } from ${JSON.stringify(posix.join(root, 'src/model/trace/chains.ts'))};
        addChains(JSON.parse(${JSON.stringify(JSON.stringify(chains))}));`,
      [ID]() {
        const files = sourcesIn(root).filter(([file]) => !isBuild || firsts.has(file));
        return `import '${TABLE}'; export const files = ${JSON.stringify(Object.fromEntries(files))};`;
      },
    }),
    hotUpdate() {
      const module = this.environment.moduleGraph.getModuleById(`\0${ID}`);
      if (module) this.environment.moduleGraph.invalidateModule(module);
    },
  };
}
