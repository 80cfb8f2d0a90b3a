import { defineConfig } from 'vitest/config';
import { marbleTests } from '../../scripts/marble-tests.js';

// Checks of the tooling, and those that need more than `npm test` may ask for: Firefox, WebKit, git
// and the npm registry.
export default defineConfig({
  plugins: [marbleTests()],
  cacheDir: '.cache/vite',
  test: {
    include: ['test/ci/*.check.ts'],
    fileParallelism: false,
    testTimeout: 600_000,
    hookTimeout: 120_000,
  },
});
