import { defaultClientConditions } from 'vite';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Relative addresses let the site play from any sub-path.
  base: './',
  // RxJS's default build is ES5, which is larger and slower.
  resolve: { conditions: ['es2015', ...defaultClientConditions] },
  cacheDir: '.cache/vite',
  build: { outDir: 'dist/web', modulePreload: { polyfill: false }, reportCompressedSize: false },
  worker: { format: 'es' },
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: 'test/support/setup.ts',
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
