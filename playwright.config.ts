import { defineConfig } from '@playwright/test';

// Chromium would build the pop-ups of its address bar anew for every test.
const NO_TOOLBAR =
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,InitialWebUI';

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
    launchOptions: { executablePath: process.env.CHROMIUM_PATH, args: [NO_TOOLBAR] },
    baseURL: process.env.GAME_URL,
    viewport: { width: 1280, height: 800 },
    serviceWorkers: 'block',
    // Each test has an empty cache, so the server would compress every file anew for it.
    extraHTTPHeaders: { 'Accept-Encoding': 'identity' },
  },
});
