import { basename, dirname, resolve } from 'node:path';
import { defineConfig } from 'vitest/config';
import project from '../vite.config.ts';

/** With SOLUTIONS set, each test gets the worked solution in place of the files beside it. */
const solutions = {
  name: 'solutions',
  enforce: 'pre' as const,
  resolveId(source: string, importer = '') {
    if (!process.env.SOLUTIONS || !source.startsWith('./')) return null;
    if (!importer.endsWith('/acceptance.test.ts')) return null;
    return resolve('test/guide/solutions', basename(dirname(importer)), source);
  },
};

export default defineConfig({
  ...project,
  plugins: [solutions, project.plugins],
  test: { ...project.test, include: ['exercises/*/acceptance.test.ts'] },
});
