// What the open inspector costs, in Chromium, over a whole Expert game that is played cell by cell,
// and with the auto-player on the largest board.
import { chromium } from '@playwright/test';
import { layMines, minesIn } from '../../src/model/minefield.ts';
import { PRESETS } from '../../src/model/shared/presets.ts';
import { seededRandom } from '../../src/model/random.ts';
import { findChromium } from '../support/chromium.ts';
import { serve } from '../support/serve.ts';
import { median, quantile, report } from './report.ts';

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
  for (const [index, cell] of document.querySelectorAll('[role=gridcell]').entries()) {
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

const server = await serve();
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
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    serviceWorkers: 'block',
  });
  await page.goto(`${server.url}#columns=100&rows=100&mines=1200&seed=1`);
  await page.locator('[aria-colcount="100"]').waitFor();
  await page.getByRole('button', { name: 'Sound' }).click();
  await openStreams(page, tab);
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

async function playedWith(tab) {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    serviceWorkers: 'block',
  });
  await page.addInitScript(installStopwatch);
  await page.goto(`${server.url}#layout=${layout.join('-')}`);
  await page.locator('[aria-colcount="30"]').waitFor();
  await page.getByRole('button', { name: 'Sound' }).click();
  await openStreams(page, tab);
  // The main thread's own CPU time, painting included, does not depend on what else is running.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const moves = await page.evaluate(playAll, minesIn(layout));
  const { metrics } = await devtools.send('Performance.getMetrics');
  const cpu = (1000 * metrics.find(({ name }) => name === 'TaskDuration').value) / moves.length;
  await page.locator('[data-status=won]').waitFor();
  const steps = tab ? await page.evaluate(stepBack) : [];
  await page.close();
  return { moves, steps, cpu };
}

try {
  const closed = await playedWith(null);
  const open = await playedWith('Lanes');
  const map = await playedWith('Map');
  report('Expert move, inspector closed, median', median(closed.moves), 'ms');
  report('Expert move, inspector closed, 95th percentile', quantile(closed.moves, 0.95), 'ms');
  report('Expert move, inspector open, median', median(open.moves), 'ms', FRAME);
  report('Expert move, inspector open, 95th percentile', quantile(open.moves, 0.95), 'ms', FRAME);
  report('Expert move, map open, median', median(map.moves), 'ms', FRAME);
  report('Expert move, map open, 95th percentile', quantile(map.moves, 0.95), 'ms', FRAME);
  report('Expert move, inspector open, CPU time of both its frames', open.cpu, 'ms');
  report('Expert move, CPU time open against closed', open.cpu / closed.cpu, '×');
  report('Step back at the end of that game, median', median(open.steps), 'ms', FRAME);
  report(
    'Step back at the end of that game, 95th percentile',
    quantile(open.steps, 0.95),
    'ms',
    FRAME,
  );
  const alone = await autoPlayedWith(null);
  report('Auto-player on 100 × 100, a move with Streams closed', alone, 'ms');
  for (const tab of ['Lanes', 'Map']) {
    const ratio = (await autoPlayedWith(tab)) / alone;
    report(`Auto-player on 100 × 100, ${tab} open against closed`, ratio, '×', { atMost: 1.5 });
  }
} finally {
  await browser.close();
  await server.stop();
}
