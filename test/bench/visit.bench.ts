// What a visit costs the page's main thread, with sound and motion on, in turns with the last
// release. ROWS=start,flood,first,slow,daily,statistics chooses among the rows.
import { chromium } from '@playwright/test';
import { Game } from '../../src/model/game.ts';
import { layMines } from '../../src/model/minefield.ts';
import { seededRandom } from '../../src/model/random.ts';
import { entryOf } from '../../src/model/records/history-entry.ts';
import { PRESETS } from '../../src/model/shared/presets.ts';
import { findChromium } from '../support/chromium.ts';
import { serve } from '../support/serve.ts';
import { BASELINE, buildBaseline, programIn } from './baseline.ts';
import { timeMoves, untilPainted } from './frames.ts';
import { compareInTurns } from './report.ts';
import { busyDuring, tasksDuring, tasksOfLoad } from './thread.ts';

const ROUNDS = Number(process.env.ROUNDS ?? 5);
const AFTER_CLICK_MS = 1500;

const baseline = buildBaseline();
const servers = [await serve(), ...(baseline ? [await serve({}, programIn(baseline))] : [])];
const browser = await chromium.launch({ executablePath: findChromium() });

const newPage = () =>
  browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: 'block' });

/** A first visit: nothing is cached, and nothing has been pressed. */
async function visit({ url }, fragment, prepare = () => {}) {
  const page = await newPage();
  await prepare(page);
  await page.goto(`${url}#${fragment}`);
  await page.waitForSelector('[data-status]');
  // A player looks at the board before beginning.
  await page.waitForTimeout(1000);
  return page;
}

async function pointOn(locator) {
  const { x, y } = await locator.first().boundingBox();
  return [x + 9, y + 9];
}

async function firstClick(server, fragment) {
  const page = await visit(server, fragment);
  const corner = await pointOn(page.locator('.cell'));
  const tasks = await tasksDuring(page, async () => {
    await untilPainted(page, 'mouseup', () => page.mouse.click(...corner));
    await page.waitForTimeout(AFTER_CLICK_MS);
  });
  const opened = await page.evaluate(() => document.querySelectorAll('[data-state=open]').length);
  await page.close();
  return { tasks, opened };
}

/** Runs in the page: stores a win for each of so many days before today. */
function storeDays(count) {
  for (let day = 2; day < count + 2; day++) {
    const at = Date.now() - day * 86_400_000;
    const date = new Date(at).toISOString().slice(0, 10);
    const value = { date, began: { at, utcOffset: 0 }, timeMs: 9000, outcome: 'won', endedAt: at };
    const key = `marblesweeper/progress/daily/attempt/${date}/${at}/won`;
    localStorage.setItem(key, JSON.stringify({ version: 1, savedAt: at, value }));
  }
}

/** The mean of 20 marks in a first attempt, which is stored at each move. */
async function dailyMove(server, days) {
  const page = await visit(server, 'daily', (page) => page.addInitScript(storeDays, days));
  await page.locator('[data-start]').click();
  await page.waitForSelector('[data-status=playing]');
  await page.waitForTimeout(AFTER_CLICK_MS);
  const covered = await pointOn(page.locator('[data-state=covered]'));
  const mark = async (times) => {
    for (let move = 0; move < times; move++)
      await untilPainted(page, 'mousedown', () =>
        page.mouse.click(...covered, { button: 'right' }),
      );
  };
  await mark(4);
  const busy = await busyDuring(page, () => mark(20));
  const keys = await page.evaluate(() => Object.keys(localStorage));
  if (!keys.some((key) => /attempt.*playing/.test(key))) throw new Error('No attempt was stored.');
  await page.close();
  return busy / 20;
}

function beginnerWin(seed) {
  let time = 0;
  const game = new Game(PRESETS.beginner, { now: () => (time += 300), random: seededRandom(seed) });
  for (const [cell, model] of game.cells.entries())
    if (!model.clicked && model.content !== 'mine') game.play({ kind: 'reveal', cell });
  return entryOf({ id: '', savedAt: 0, elapsedMs: game.elapsedMs, record: game.record }, game, '');
}

/** Runs in the page: stores 20,000 games, which repeat the samples. */
function storeGames(samples) {
  return new Promise((resolve) => {
    indexedDB.open('marblesweeper-games').onsuccess = ({ target: { result } }) => {
      const transaction = result.transaction('keyvaluepairs', 'readwrite');
      for (let game = 0; game < 20_000; game++) {
        const id = String(game).padStart(9, '0');
        const entry = { ...samples[game % samples.length], id, endedAt: game * 60_000 };
        transaction.objectStore('keyvaluepairs').put(entry, id);
      }
      transaction.oncomplete = () => resolve(result.close());
    };
  });
}

/** Runs in the page: from the press on Scores, by way of its tab, until the count is painted. */
async function openStatistics(count) {
  const frame = () => new Promise(requestAnimationFrame);
  const tabs = () => [...document.querySelectorAll('[role=tab]')];
  const tab = () => tabs().find(({ textContent }) => textContent === 'Statistics');
  const start = performance.now();
  document.querySelector('[aria-label=Scores]').click();
  while (!tab()) await frame();
  tab().click();
  while (document.querySelector('.tiles dd')?.textContent !== count) await frame();
  await frame();
  return performance.now() - start;
}

/** Each server's page with a long history, which is made once. */
const histories = new Map();

async function longHistoryOn(server) {
  const page = await visit(server, 'preset=beginner');
  await page.evaluate(openStatistics, '0');
  await page.evaluate(
    storeGames,
    Array.from({ length: 100 }, (_, seed) => beginnerWin(seed)),
  );
  await page.reload();
  // The first opening sums the games up.
  await page.evaluate(openStatistics, '20,000');
  return page;
}

const ROWS = {
  async start({ url }) {
    const page = await newPage();
    const { all, afterPaint } = await tasksOfLoad(page, async () => {
      await page.goto(`${url}#preset=expert`);
      await page.waitForTimeout(AFTER_CLICK_MS);
    });
    await page.close();
    return { start: [Math.max(...all)], painted: [Math.max(...afterPaint)] };
  },

  async flood(server) {
    const { tasks, opened } = await firstClick(server, 'columns=100&rows=100&mines=10');
    if (opened < 9000) throw new Error(`The click opened only ${opened} cells.`);
    return { flood: [tasks.reduce((sum, task) => sum + task)] };
  },

  async first(server) {
    const { tasks } = await firstClick(server, 'preset=expert');
    return { first: [Math.max(...tasks)] };
  },

  async slow(server, round) {
    const layout = layMines(PRESETS.expert, 0, 'opening', seededRandom(round));
    const page = await visit(server, `layout=${layout.join('-')}`);
    // Sound is part of a move's cost, so it must have loaded.
    await page.keyboard.press('Shift');
    await page.waitForTimeout(AFTER_CLICK_MS);
    const cdp = await page.context().newCDPSession(page);
    await cdp.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    const slow = await timeMoves(page, layout, 30);
    await page.close();
    return { slow };
  },

  async daily(server) {
    const [few, many] = [await dailyMove(server, 110), await dailyMove(server, 1095)];
    return { daily: [many], days: [many / few] };
  },

  async statistics(server) {
    if (!histories.has(server)) histories.set(server, await longHistoryOn(server));
    const page = histories.get(server);
    await page.reload();
    await page.waitForTimeout(1000);
    return { statistics: [await page.evaluate(openStatistics, '20,000')] };
  },
};

const FIGURES = {
  start: ['The longest task of start-up, on Expert', 'ms'],
  painted: ['The same, after the first paint', 'ms', 50],
  flood: ['A first click that floods 100 × 100, and the 1.5 s after it', 'ms', undefined, 0.7],
  first: ['The longest task of a first move on Expert, and the 1.5 s after it', 'ms', 50],
  slow: ['A move on Expert, CPU ÷ 4, to paint', 'ms', undefined, 1],
  daily: ['A move on the daily board, with 1,095 days stored', 'ms'],
  days: ['The same, against 110 days', '×', 1.2],
  statistics: ['Opening Statistics with 20,000 games, to paint', 'ms', undefined, 1],
};

try {
  await compareInTurns({ rows: ROWS, figures: FIGURES, servers, rounds: ROUNDS, name: BASELINE });
} finally {
  await browser.close();
  for (const server of servers) await server.stop();
}
