import { defineConfig } from 'vitest/config';

// Checks against other programs' files and results, which are not part of this project.
export default defineConfig({
  cacheDir: '.cache/vite',
  test: { include: ['test/reference/*.check.ts'], testTimeout: 120_000 },
});
