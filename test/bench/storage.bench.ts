// Storage at scale, in Chromium with IndexedDB on disk. The stores take turns, to share any noise.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { entryOf } from '../../src/model/records/history-entry.ts';
import { Game } from '../../src/model/game.ts';
import { PRESETS } from '../../src/model/shared/presets.ts';
import { seededRandom } from '../../src/model/random.ts';
import { findChromium } from '../support/chromium.ts';
import { serve } from '../support/serve.ts';
import { median, quantile, report } from './report.ts';

const FRAME_MS = 1000 / 60;

/** A game of safe reveals, played to its end or to `moves` moves. */
function played(field, seed, moves = Infinity) {
  let time = 0;
  const game = new Game(field, { now: () => (time += 300), random: seededRandom(seed) });
  game.play({ kind: 'reveal', cell: game.cells.length - 1 });
  for (const [index, cell] of game.cells.entries()) {
    if (cell.clicked || cell.content === 'mine' || --moves <= 0) continue;
    game.play({ kind: 'reveal', cell: index });
  }
  const { record } = game;
  const elapsedMs = record.moves.at(-1).at;
  const saved = {
    version: 1,
    id: `g${seed}`,
    page: 'p',
    state: 'left',
    savedAt: 0,
    elapsedMs,
    record,
  };
  return { game, saved };
}

/** Runs in the page: notes when the board appears, and what each move and its saving take. */
function probe() {
  window.appears = (selector) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        resolve(performance.now());
      });
      observer.observe(document, { childList: true, subtree: true });
    });
  window.playable = window.appears('[role=gridcell]');

  let move;
  addEventListener(
    'mousedown',
    () => (window.saved = new Promise((resolve) => (move = { start: performance.now(), resolve }))),
    true,
  );
  addEventListener('mousedown', () => (move.busy = performance.now() - move.start));
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    const [saving, before] = [move, performance.now()];
    const request = put.call(this, value, key);
    // A write that begins within the press is part of the press's own time.
    const afterPress = saving?.busy === undefined ? 0 : performance.now() - before;
    this.transaction.addEventListener('complete', () =>
      saving?.resolve({ busy: saving.busy + afterPress, stored: performance.now() - saving.start }),
    );
    return request;
  };
}

/** A browser whose history is all Beginner wins: the worst case, as each one's time is summarised. */
async function storeOf(count) {
  const folder = mkdtempSync(join(tmpdir(), 'marblesweeper-bench-'));
  const options = { executablePath: findChromium(), serviceWorkers: 'block' };
  const context = await chromium.launchPersistentContext(folder, options);
  closers.push(() => context.close().then(() => rmSync(folder, { recursive: true })));
  await context.addInitScript(probe);
  const page = await context.newPage();
  await page.goto(server.url);
  if (count === 0) return page;

  const games = Array.from({ length: count }, (_, index) => ({
    ...samples[index % samples.length],
    id: String(index).padStart(9, '0'),
    endedAt: index * 60_000,
  }));
  const rest = { name: '', settings: {}, inProgress: [], setAside: [] };
  const file = join(folder, 'backup.json');
  writeFileSync(
    file,
    JSON.stringify({ format: 'marblesweeper-backup', version: 1, ...rest, games }),
  );
  await page.click('[aria-label=Scores]');
  await page.getByRole('tab', { name: 'Backup' }).click();
  await page.evaluate(() => {
    // Shorter tasks are not reported.
    window.longestTask = 50;
    new PerformanceObserver((tasks) => {
      for (const { duration } of tasks.getEntries())
        window.longestTask = Math.max(window.longestTask, duration);
    }).observe({ type: 'longtask' });
  });
  const start = performance.now();
  await page.getByLabel('Import backup').setInputFiles(file);
  await page
    .getByText(`Imported ${count.toLocaleString('en')} games`)
    .waitFor({ timeout: 600_000 });
  report(`Importing ${count} games`, (performance.now() - start) / 1000, 's');
  await page.getByRole('tab', { name: 'Best times' }).click();
  await page.waitForSelector('tbody tr', { timeout: 600_000 });
  const longest = await page.evaluate(() => window.longestTask);
  report(`Importing ${count} games, longest task`, longest, 'ms', { atMost: 200 });
  return page;
}

async function startUp(page) {
  await page.reload();
  const time = await page.evaluate(() => window.playable);
  await page.waitForTimeout(200);
  return time;
}

async function resume(page, saved) {
  await page.evaluate(
    (text) => (localStorage['marblesweeper/drafts/g/p'] = text),
    JSON.stringify(saved),
  );
  await page.reload();
  await page.waitForSelector('[data-status=paused]');
}

async function mark(page) {
  await page
    .locator('[data-state=covered], [data-state=flag], [data-state=question]')
    .first()
    .click({ button: 'right' });
  return page.evaluate(() => window.saved);
}

async function open(page, control, selector = 'tbody tr') {
  return page.evaluate(
    async ([control, selector]) => {
      const [start, shown] = [performance.now(), window.appears(selector)];
      document.querySelector(control).click();
      return (await shown) - start;
    },
    [control, selector],
  );
}

async function compare(name, [small, large], rounds, atMost, measure) {
  const times = [[], []];
  for (let round = 0; round < rounds; round++) {
    times[0].push(await measure(small.page));
    times[1].push(await measure(large.page));
  }
  const [base, scaled] = times.map(median);
  report(`${name}, ${small.count} games`, base, 'ms');
  report(`${name}, ${large.count} games`, scaled, 'ms');
  report(`${name}, ${large.count} against ${small.count}`, scaled / base, '×', { atMost });
}

const samples = Array.from({ length: 100 }, (_, seed) => {
  const { saved, game } = played(PRESETS.beginner, seed);
  return entryOf(saved, game, 'Player');
});
const server = await serve();
const closers = [server.stop];
try {
  const stores = [];
  for (const count of [0, 2000, 20_000]) stores.push({ count, page: await storeOf(count) });
  const [empty, some, many] = stores;

  await compare('Start-up', [empty, many], 15, 1.2, startUp);
  await compare('Opening Scores', [some, many], 11, 3, async (page) => {
    await startUp(page);
    return open(page, '[aria-label=Scores]');
  });
  await compare('Opening History', [some, many], 11, 2, async (page) => {
    await startUp(page);
    await open(page, '[aria-label=Scores]');
    return open(page, '[role=tab]:nth-last-child(2)', '.pager');
  });

  for (const { page } of [empty, many]) await resume(page, played(PRESETS.expert, 101, 100).saved);
  await compare('Start-up, resuming Expert', [empty, many], 15, 1.2, startUp);
  for (const { page } of [empty, many]) await page.click('#pause');
  await compare(
    'A move until it is stored',
    [empty, many],
    60,
    1.2,
    async (page) => (await mark(page)).stored,
  );

  const huge = played({ columns: 100, rows: 100, mines: 2000 }, 102, 4000).saved;
  // A reload would bring back the tab's own game instead.
  const tab = await many.page.context().newPage();
  await tab.goto(server.url);
  await resume(tab, huge);
  await tab.click('#pause');
  const busy = [];
  for (let round = 0; round < 30; round++) busy.push((await mark(tab)).busy);
  const name = `Move ${huge.record.moves.length} on 100 × 100 with both saves, main thread`;
  report(`${name}, median`, median(busy), 'ms', { atMost: Number(FRAME_MS.toFixed(1)) });
  report(`${name}, p95`, quantile(busy, 0.95), 'ms');
} finally {
  for (const close of closers.reverse()) await close();
}
