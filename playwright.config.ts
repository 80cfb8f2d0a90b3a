import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'test/browser',
  globalSetup: './test/browser/support/global-setup.ts',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: 'dot',
  use: {
    // The global set-up finds the browser and starts the server; workers then read this file again.
    launchOptions: { executablePath: process.env.CHROMIUM_PATH },
    baseURL: process.env.GAME_URL,
    viewport: { width: 1280, height: 800 },
    serviceWorkers: 'block',
  },
});
