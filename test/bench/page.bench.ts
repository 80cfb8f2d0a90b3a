import { chromium } from '@playwright/test';
import { BUDGET, firstLoadOf } from '../../scripts/first-load.js';
import { layMines } from '../../src/model/minefield.ts';
import { seededRandom } from '../../src/model/random.ts';
import { findChromium } from '../support/chromium.ts';
import { serve } from '../support/serve.ts';
import { timeMoves, untilPainted } from './frames.ts';
import { median, quantile, report } from './report.ts';

const FRAME_MS = 1000 / 60;
const EXPERT = { columns: 30, rows: 16, mines: 99 };
const LARGEST = { columns: 100, rows: 100, mines: 2000 };

const server = await serve();
const browser = await chromium.launch({ executablePath: findChromium() });

async function open(fragment) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(`${server.url}#${fragment}`);
  await page.waitForSelector('[data-status]');
  // Sound and storage are part of a move's cost, so they must have loaded.
  await page.keyboard.press('Shift');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return { page, cdp: await page.context().newCDPSession(page) };
}

function reportFrames(name, times, frames) {
  const target = frames ? { atMost: frames } : {};
  report(`${name}: median`, median(times) / FRAME_MS, 'frames', target);
  report(`${name}: p95`, quantile(times, 0.95) / FRAME_MS, 'frames');
}

async function moves(name, field, rate) {
  const layout = layMines(field, 0, 'opening', seededRandom(1));
  const { page, cdp } = await open(`layout=${layout.join('-')}`);
  await cdp.send('Emulation.setCPUThrottlingRate', { rate });
  const times = await timeMoves(page, layout);
  reportFrames(`A move on ${name}, CPU ÷ ${rate}`, times, rate === 1 && 1);
  await page.close();
}

async function newGames(rate) {
  const { page, cdp } = await open('preset=expert');
  await cdp.send('Emulation.setCPUThrottlingRate', { rate });
  const times = [];
  for (let game = 0; game < 30; game++) {
    await page.mouse.click(640, 400);
    times.push(await untilPainted(page, 'keydown', () => page.keyboard.press('F2')));
  }
  reportFrames(`A new Expert game, CPU ÷ ${rate}`, times, rate === 1 && 3);
  await page.close();
}

/** What the page holds once its garbage is collected. */
async function held(cdp) {
  for (let pass = 0; pass < 3; pass++) await cdp.send('HeapProfiler.collectGarbage');
  const { usedSize } = await cdp.send('Runtime.getHeapUsage');
  const { jsEventListeners, nodes } = await cdp.send('Memory.getDOMCounters');
  return { heap: usedSize / 1e6, listeners: jsEventListeners, nodes };
}

/** Counts RxJS subscriptions that are still open, by a field that minifying leaves alone. */
async function subscriptions(cdp) {
  const chunks = [];
  const collect = ({ chunk }) => chunks.push(chunk);
  cdp.on('HeapProfiler.addHeapSnapshotChunk', collect);
  await cdp.send('HeapProfiler.takeHeapSnapshot');
  cdp.off('HeapProfiler.addHeapSnapshotChunk', collect);
  const { snapshot, edges, strings } = JSON.parse(chunks.join(''));
  const [property, field] = [
    snapshot.meta.edge_types[0].indexOf('property'),
    strings.indexOf('_finalizers'),
  ];
  let count = 0;
  for (let edge = 0; edge < edges.length; edge += snapshot.meta.edge_fields.length) {
    if (edges[edge] === property && edges[edge + 1] === field) count++;
  }
  return count;
}

async function restarts() {
  const { page, cdp } = await open('preset=expert');
  const restart = async (times) => {
    for (let game = 0; game < times; game++) {
      await page.mouse.click(640, 400);
      await page.keyboard.press('F2');
    }
    // Lets the last sounds and writes end.
    await page.waitForTimeout(2000);
    return { ...(await held(cdp)), subscriptions: await subscriptions(cdp) };
  };
  const [before, after] = [await restart(200), await restart(200)];
  for (const key of Object.keys(before)) {
    const name = `200 more restarts: ${key}, against ${Number(before[key].toPrecision(5))}`;
    report(name, after[key] / before[key], '×', { atMost: key === 'heap' ? 1.05 : 1.001 });
  }
  await page.close();
}

try {
  console.log(`Chromium ${browser.version()}`);
  report('First load, gzipped', firstLoadOf('dist/web') / 1000, 'kB', { atMost: BUDGET / 1000 });
  for (const rate of [1, 4]) {
    await moves('Expert', EXPERT, rate);
    await moves('100 × 100', LARGEST, rate);
    await newGames(rate);
  }
  await restarts();
} finally {
  await browser.close();
  await server.stop();
}
