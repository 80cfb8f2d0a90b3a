import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

// The headless shell comes first: with no window to draw for each test, it is the quickest.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

export function onPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function installed() {
  return onPath(NAMES) ?? [chromium.executablePath()].find(existsSync);
}

function run(command) {
  console.log(`No browser found. Trying: ${command}`);
  spawnSync(command, { shell: true, stdio: 'inherit', timeout: 600_000 });
}

/** The path of a Chromium: from CHROMIUM_PATH, from PATH, or newly installed. */
export function findChromium() {
  const setting = process.env.CHROMIUM_PATH;
  if (setting && !existsSync(setting)) throw new Error(`CHROMIUM_PATH names no file: ${setting}`);
  if (setting) return setting;

  // As root, Debian's package comes first, because it brings the libraries that it needs.
  if (!installed() && process.getuid?.() === 0 && onPath(['apt-get'])) {
    const install = 'DEBIAN_FRONTEND=noninteractive apt-get install -y -qq';
    run(`apt-get update -qq && ${install} chromium && ${install} chromium-headless-shell`);
  }
  if (!installed()) run('npx playwright install --no-shell chromium');
  const found = installed();
  if (found) return found;
  throw new Error(
    'The browser tests need Chromium or Chrome. Install one (on Debian: apt install chromium), ' +
      'or set CHROMIUM_PATH to its program file.',
  );
}
