import { fileURLToPath } from 'node:url';
import { defaultClientConditions } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { compactPage } from './scripts/compact-page.js';
import { compiler } from './scripts/compiler.js';
import { contentPolicy } from './scripts/content-policy.js';
import { firstLoadBudget } from './scripts/first-load.js';
import { lazyStyles } from './scripts/lazy-styles.js';
import { marbleTests } from './scripts/marble-tests.js';
import { paintWhole } from './scripts/paint-whole.js';
import { tags } from './scripts/tags.js';
import { ByEnvironment } from './scripts/test-order.js';

const offline = VitePWA({
  injectRegister: false,
  manifest: {
    name: 'Marblesweeper',
    short_name: 'Marblesweeper',
    description: 'Minesweeper: instant, fair, and open to inspection.',
    theme_color: '#2f56d3',
    background_color: '#f3f5f9',
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
  workbox: {
    globPatterns: ['**/*.{js,css,html,svg}'],
    // Only an editor fetches it, and works without it.
    globIgnores: ['assets/typescript-*.js'],
    // It answers for the game's own files, under any query. The host's other pages stay the host's.
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
    inlineWorkboxRuntime: true,
    importScripts: ['yield-address.js'],
    // The first worker serves the open page at once. A later one waits until every tab of the
    // old version has closed, so that no game is interrupted and no tab loses its files.
    clientsClaim: true,
    skipWaiting: false,
  },
});

const chunks = [
  // All that the page needs at once goes in one file, which compresses better than many.
  { name: 'core', tags: ['$initial'] },
  // Each of these small modules that lazy parts share would otherwise be a request of its own.
  { name: 'operators', test: /[\\/](rxjs|model[\\/]shared)[\\/]/, minShareCount: 2 },
  {
    name: 'helpers',
    test: /[\\/]view[\\/]shared[\\/](svg|icons|elements|pan|upright|held-button|reduced-motion)\.ts/,
  },
  { name: 'records', test: /[\\/]model[\\/]records[\\/]/, minShareCount: 2 },
];

export default defineConfig({
  // Relative addresses let the site play from any sub-path.
  base: './',
  // RxJS's default build is ES5, which is larger and slower.
  resolve: { conditions: ['es2015', ...defaultClientConditions] },
  // Found only when first used, these would make the dev server reload the page.
  optimizeDeps: { include: ['sucrase', 'rxjs/testing'] },
  cacheDir: '.cache/vite',
  plugins: [
    tags(),
    lazyStyles(),
    marbleTests(),
    compiler(),
    contentPolicy(),
    paintWhole(),
    compactPage(),
    firstLoadBudget(),
    offline,
  ],
  build: {
    outDir: 'dist/web',
    // The first with popover, light-dark() and @property. index.html turns older ones away.
    target: ['chrome123', 'edge123', 'firefox128', 'safari17.5', 'ios17.5'],
    // The list of what to preload for each lazy part would be in the first load.
    modulePreload: false,
    reportCompressedSize: false,
    // Two lazy chunks hold the project's source as text.
    chunkSizeWarningLimit: 2000,
    rolldownOptions: {
      optimization: { inlineConst: { mode: 'all', pass: 3 } },
      output: {
        codeSplitting: { groups: chunks },
        // The minifier can inline a `const`, but not the `var` that Vite would make of it.
        topLevelVar: false,
        // Chrome then compiles the first load as it arrives, and not on the main thread as it runs.
        postBanner: ({ isEntry }) => (isEntry ? '//# allFunctionsCalledOnLoad' : ''),
      },
    },
  },
  worker: { format: 'es' },
  test: {
    include: ['test/**/*.test.ts'],
    // test/ci/recipe.check.ts runs these, in a copy of the source.
    exclude: ['test/guide/recipe/**'],
    // An exported marble test imports the package by name.
    alias: { marblesweeper: fileURLToPath(new URL('src/index.ts', import.meta.url)) },
    setupFiles: 'test/support/setup.ts',
    // From version 25, Node has a `localStorage` of its own, which would hide happy-dom's.
    execArgv: 'localStorage' in globalThis ? ['--no-experimental-webstorage'] : [],
    isolate: false,
    sequence: { sequencer: ByEnvironment },
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
