// What tracing costs, in Chromium: closed, beside the last release without it; open, over an Expert
// game that is played cell by cell; and in time and memory on the largest board.
import { chromium } from '@playwright/test';
import { layMines, minesIn } from '../../src/model/minefield.ts';
import { PRESETS } from '../../src/model/shared/presets.ts';
import { seededRandom } from '../../src/model/random.ts';
import { findChromium } from '../support/chromium.ts';
import { serve } from '../support/serve.ts';
import { buildBaseline, programIn } from './baseline.ts';
import { median, quantile, report } from './report.ts';

const UNTRACED = 'dee2c5b';
const ROUNDS = Number(process.env.ROUNDS ?? 4);
const LARGEST = 'columns=100&rows=100&mines=1200&seed=1';
const FRAME = { atMost: 16.7 };
const AUTO_MOVES = { warmUp: 50, timed: 400 };
const layout = layMines(PRESETS.expert, 0, 'opening', seededRandom(1));

/** Runs in the page. An action's cost is the scripts and layout of its frame, or of the next if more. */
function installStopwatch() {
  const request = window.requestAnimationFrame.bind(window);
  let busy = 0;
  const timed = (work) => {
    const start = performance.now();
    work();
    busy += performance.now() - start;
  };
  window.requestAnimationFrame = (callback) => request((time) => timed(() => callback(time)));
  const frameOf = async (action) => {
    busy = 0;
    timed(action);
    await new Promise((resolve) => request(() => resolve(timed(() => document.body.offsetHeight))));
    const cost = busy;
    await new Promise((resolve) => setTimeout(resolve));
    return cost;
  };
  window.costOf = async (action) => Math.max(await frameOf(action), await frameOf(() => {}));
}

async function playAll(isMine) {
  const costs = [];
  const cells = [...document.querySelectorAll('[role=gridcell]')].slice(0, isMine.length);
  for (const [index, cell] of cells.entries()) {
    const init = { bubbles: true, button: isMine[index] ? 2 : 0 };
    const click = () =>
      ['mousedown', 'mouseup'].forEach((type) => cell.dispatchEvent(new MouseEvent(type, init)));
    costs.push(await window.costOf(click));
  }
  return costs;
}

async function stepBack() {
  const button = document.querySelector('[aria-label="Step back"]');
  const costs = [];
  for (let step = 0; step < 200; step++) costs.push(await window.costOf(() => button.click()));
  return costs;
}

const baseline = buildBaseline(UNTRACED);
const server = await serve();
const untraced = baseline && (await serve({}, programIn(baseline)));
const browser = await chromium.launch({ executablePath: findChromium() });

/** `tab` is "Lanes", with all of them showing, "Map", or null to leave Streams closed. */
async function openStreams(page, tab) {
  if (!tab) return;
  await page.getByRole('button', { name: 'Streams' }).click();
  await page.getByText('Choose lanes').click();
  await page.getByRole('button', { name: 'Show all' }).click();
  await page.getByText('Choose lanes').click();
  await page.getByRole('tab', { name: tab }).click();
}

/** The time from move to move, flat out, over the same moves of the same game. */
async function autoPlayedWith(tab) {
  const { page } = await open(LARGEST, tab);
  await page.locator('[data-command=auto-play]').first().dispatchEvent('click');
  await page.getByLabel('Speed').selectOption('Flat out');
  const ms = await page.evaluate(timeMoves, AUTO_MOVES);
  await page.close();
  return ms;
}

/** Runs in the page. Each move paints its cells in one task, so each batch of changes is one move. */
function timeMoves({ warmUp, timed }) {
  return new Promise((resolve) => {
    const times = [];
    new MutationObserver(() => {
      if (times.push(performance.now()) > warmUp + timed)
        resolve((times.at(-1) - times[warmUp]) / timed);
    }).observe(document.querySelector('[role=grid]'), {
      subtree: true,
      attributeFilter: ['data-state'],
    });
  });
}

async function open(link, tab, { url } = server) {
  const viewport = { width: 1280, height: 800 };
  const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
  await page.addInitScript(installStopwatch);
  await page.goto(`${url}#${link}`);
  await page.locator('[aria-colcount="30"], [aria-colcount="100"]').waitFor();
  await page.getByRole('button', { name: 'Sound' }).click();
  await openStreams(page, tab);
  return { page, devtools: await page.context().newCDPSession(page) };
}

async function playedWith(tab, site = server, cells = Infinity) {
  const { page, devtools } = await open(`layout=${layout.join('-')}`, tab, site);
  // The main thread's own CPU time, painting included, does not depend on what else is running.
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const moves = await page.evaluate(playAll, minesIn(layout).slice(0, cells));
  const { metrics } = await devtools.send('Performance.getMetrics');
  const cpu = (1000 * metrics.find(({ name }) => name === 'TaskDuration').value) / moves.length;
  if (tab) await page.locator('[data-status=won]').waitFor();
  const steps = tab ? await page.evaluate(stepBack) : [];
  await page.close();
  return { moves, steps, cpu };
}

/** Runs in the page. Sets and removes flags, twenty to a frame. */
async function markCells(count) {
  const cells = document.querySelectorAll('[data-state=covered]');
  for (let move = 0; move < count; move++) {
    for (const type of ['mousedown', 'mouseup'])
      cells[move % 500].dispatchEvent(new MouseEvent(type, { bubbles: true, button: 2 }));
    if (move % 20 === 0) await new Promise(requestAnimationFrame);
  }
}

/** The heap in MB after each of two runs of moves. The first alone fills the trace. */
async function heapsOnLargest() {
  const { page, devtools } = await open(LARGEST, 'Lanes');
  await page.getByRole('gridcell').first().click();
  const heaps = [];
  while (heaps.length < 2) {
    await page.evaluate(markCells, 3000);
    await devtools.send('HeapProfiler.collectGarbage');
    heaps.push((await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6);
  }
  await page.close();
  return heaps;
}

try {
  // They take turns at going first, so that a busy spell costs both alike.
  const closed = new Map([server, untraced].filter(Boolean).map((site) => [site, []]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [site, runs] of round % 2 ? [...closed].reverse() : closed)
      runs.push(await playedWith(null, site, 200));
  }
  const [ours, theirs] = [...closed.values()].map((runs) => ({
    ms: median(runs.flatMap(({ moves }) => moves)),
    cpu: runs.reduce((sum, { cpu }) => sum + cpu, 0) / ROUNDS,
  }));
  report('Expert move, Streams closed, median', ours.ms, 'ms');
  if (theirs) {
    report(`The same at ${UNTRACED}`, theirs.ms, 'ms');
    report(`Its CPU time, against ${UNTRACED}`, ours.cpu / theirs.cpu, '×', { atMost: 1.05 });
  }
  for (const tab of ['Lanes', 'Map']) {
    const { moves, steps } = await playedWith(tab);
    report(`Expert move, ${tab} open, median`, median(moves), 'ms', FRAME);
    report(`Expert move, ${tab} open, 95th percentile`, quantile(moves, 0.95), 'ms');
    report(`Step back at the end of that game, ${tab} open, median`, median(steps), 'ms', FRAME);
  }
  const alone = await autoPlayedWith(null);
  report('Auto-player on 100 × 100, a move with Streams closed', alone, 'ms');
  for (const tab of ['Lanes', 'Map']) {
    const ratio = (await autoPlayedWith(tab)) / alone;
    report(`Auto-player on 100 × 100, ${tab} open against closed`, ratio, '×', { atMost: 1.5 });
  }
  const [full, later] = await heapsOnLargest();
  report('Heap on 100 × 100 with Streams open, after 3,000 moves', full, 'MB');
  report('After 6,000, against that', later / full, '×', { atMost: 1.05 });
} finally {
  await browser.close();
  await server.stop();
  await untraced?.stop();
}
