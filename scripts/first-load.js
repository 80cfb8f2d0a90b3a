import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

export const BUDGET = 45_000;

/** The gzipped bytes of a built page, with every script, style and icon that it names. */
export function firstLoadOf(folder) {
  const html = readFileSync(join(folder, 'index.html'), 'utf8');
  const named = [...html.matchAll(/(?:src|href)="\.\/([^"]+\.(?:js|css|svg))"/g)];
  const files = [html, ...named.map(([, file]) => readFileSync(join(folder, file)))];
  return files.reduce((bytes, file) => bytes + gzipSync(file).length, 0);
}

/** A Vite plugin that reports the first load. Over budget it still builds: `npm test` is what fails. */
export function firstLoadBudget() {
  return {
    name: 'first-load-budget',
    writeBundle({ dir }) {
      const bytes = firstLoadOf(dir);
      const verdict = `The first load is ${bytes} bytes gzipped, of ${BUDGET} allowed.`;
      if (bytes > BUDGET) this.warn(`${verdict} Load more of it lazily.`);
      else this.info(verdict);
    },
  };
}
