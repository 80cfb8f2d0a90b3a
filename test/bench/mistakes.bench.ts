// Skip in "Your mistakes", in Chromium, over histories in which every game is a mistake.
import { chromium } from '@playwright/test';
import { categoryOf } from '../../src/model/records/category.ts';
import { entryOf } from '../../src/model/records/history-entry.ts';
import { Game } from '../../src/model/game.ts';
import { STILL } from '../../src/model/records/replay.ts';
import { judgeLoss } from '../../src/model/solver/puzzles/loss.ts';
import { findChromium } from '../support/chromium.ts';
import { serve } from '../support/serve.ts';
import { median, report } from './report.ts';

const game = Game.fromLayout(['..*..*..'], STILL);
for (const cell of [0, 3, 2]) game.play({ kind: 'reveal', cell });
const { record } = game;
const entry = entryOf({ id: '', savedAt: 0, elapsedMs: 0, record }, game, '');
const loss = { ...judgeLoss(record), category: categoryOf(record), isPractice: true };

/** Runs in the page: stores the games, and their verdicts as if each had a position of its own. */
async function fill({ count, entry, loss }) {
  const put = (name, pairs) =>
    new Promise((resolve) => {
      indexedDB.open(`marblesweeper-${name}`).onsuccess = ({ target: { result } }) => {
        const transaction = result.transaction('keyvaluepairs', 'readwrite');
        for (const [key, value] of pairs) transaction.objectStore('keyvaluepairs').put(value, key);
        transaction.oncomplete = () => resolve(result.close());
      };
    });
  const seen = Array.from({ length: count }, (_, index) => String(index).padStart(9, '0'));
  await put(
    'games',
    seen.map((id) => [id, { ...entry, id }]),
  );
  const losses = seen.map((id, puzzleKey) => ({ ...loss, id, puzzleKey }));
  await put('losses', [['verdicts', { version: 1, seen, losses }]]);
}

/** Runs in the page: from the press until the card asks again. */
function skip() {
  return new Promise((resolve) => {
    const start = performance.now();
    const observer = new MutationObserver(() => resolve(performance.now() - start));
    observer.observe(document.querySelector('.training p'), { childList: true });
    document.querySelector('.training button').click();
  });
}

const server = await serve();
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const stores = [];
  for (const count of [2000, 20_000]) {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    await page.goto(`${server.url}#mistakes`);
    await page.locator('.training', { hasText: 'none to solve' }).waitFor();
    await page.evaluate(fill, { count, entry, loss });
    // Games that were played are in the summary. These would be summed up during the presses.
    await page.getByRole('button', { name: 'Scores' }).click();
    await page.getByRole('tab', { name: 'History' }).click();
    await page.getByText(new RegExp(`${count / 1000},?000 games`)).waitFor({ timeout: 120_000 });
    await page.goto(`${server.url}#mistakes`);
    await page.locator('.training', { hasText: 'Your loss' }).waitFor();
    stores.push({ count, page, times: [] });
  }
  for (let round = 0; round < 101; round++) {
    for (const { page, times } of stores) times.push(await page.evaluate(skip));
  }
  for (const { count, times } of stores) report(`Skip, ${count} games`, median(times), 'ms');
  const [some, many] = stores.map(({ times }) => median(times));
  report('Skip, 20000 against 2000', many / some, '×', { atMost: 1.5 });
} finally {
  await browser.close();
  await server.stop();
}
