// What the open inspector costs, in Chromium, over a whole Expert game that is played cell by cell.
import { chromium } from '@playwright/test';
import { layMines, minesIn } from '../../src/model/minefield.ts';
import { PRESETS } from '../../src/model/shared/presets.ts';
import { seededRandom } from '../../src/model/random.ts';
import { findChromium } from '../support/chromium.ts';
import { serve } from '../support/serve.ts';
import { median, quantile, report } from './report.ts';

const FRAME = { atMost: 16.7 };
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

async function playedWith(isOpen) {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    serviceWorkers: 'block',
  });
  await page.addInitScript(installStopwatch);
  await page.goto(`${server.url}#layout=${layout.join('-')}`);
  await page.locator('[aria-colcount="30"]').waitFor();
  await page.getByRole('button', { name: 'Sound' }).click();
  if (isOpen) {
    await page.getByRole('button', { name: 'Streams' }).click();
    await page.locator('[data-lane]').first().waitFor();
  }
  // The main thread's own CPU time, painting included, does not depend on what else is running.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const moves = await page.evaluate(playAll, minesIn(layout));
  const { metrics } = await devtools.send('Performance.getMetrics');
  const cpu = (1000 * metrics.find(({ name }) => name === 'TaskDuration').value) / moves.length;
  await page.locator('[data-status=won]').waitFor();
  const steps = isOpen ? await page.evaluate(stepBack) : [];
  await page.close();
  return { moves, steps, cpu };
}

try {
  const closed = await playedWith(false);
  const open = await playedWith(true);
  report('Expert move, inspector closed, median', median(closed.moves), 'ms');
  report('Expert move, inspector closed, 95th percentile', quantile(closed.moves, 0.95), 'ms');
  report('Expert move, inspector open, median', median(open.moves), 'ms', FRAME);
  report('Expert move, inspector open, 95th percentile', quantile(open.moves, 0.95), 'ms', FRAME);
  report('Expert move, inspector open, CPU time of both its frames', open.cpu, 'ms');
  report('Expert move, CPU time open against closed', open.cpu / closed.cpu, '×');
  report('Step back at the end of that game, median', median(open.steps), 'ms', FRAME);
  report(
    'Step back at the end of that game, 95th percentile',
    quantile(open.steps, 0.95),
    'ms',
    FRAME,
  );
} finally {
  await browser.close();
  await server.stop();
}
