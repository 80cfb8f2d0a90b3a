// A move on Expert with motion on, beside the first release, which had none.
import { chromium } from '@playwright/test';
import { layMines } from '../../src/model/minefield.ts';
import { seededRandom } from '../../src/model/random.ts';
import { PRESETS } from '../../src/model/shared/presets.ts';
import { findChromium } from '../support/chromium.ts';
import { serve } from '../support/serve.ts';
import { BASELINE, buildBaseline, programIn } from './baseline.ts';
import { timeMoves } from './frames.ts';
import { median, quantile, report } from './report.ts';

const ROUNDS = 4;

const baseline = buildBaseline();
const servers = [await serve(), ...(baseline ? [await serve({}, programIn(baseline))] : [])];
const browser = await chromium.launch({ executablePath: findChromium() });

async function play({ url, reducedMotion = 'no-preference' }, seed) {
  const layout = layMines(PRESETS.expert, 0, 'opening', seededRandom(seed));
  const viewport = { width: 1280, height: 800 };
  const page = await browser.newPage({ viewport, reducedMotion });
  await page.goto(`${url}#layout=${layout.join('-')}`);
  await page.waitForSelector('[data-status]');
  // Sound and storage are part of a move's cost, so they must have loaded.
  await page.keyboard.press('Shift');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const times = await timeMoves(page, layout);
  await page.close();
  return times;
}

try {
  const sides = [{ ...servers[0], reducedMotion: 'reduce' }, ...servers];
  const times = new Map(sides.map((side) => [side, []]));
  // They take turns at going first, so that a busy spell costs all alike.
  for (let round = 1; round <= ROUNDS; round++) {
    for (const side of round % 2 ? sides : sides.toReversed())
      times.get(side).push(...(await play(side, round)));
  }
  const [still, ours, theirs] = times.values();
  report('A move on Expert, motion on: median', median(ours), 'ms');
  if (theirs) {
    report(`The same at ${BASELINE}: median`, median(theirs), 'ms');
    report(`Median, against ${BASELINE}`, median(ours) / median(theirs), '×', { atMost: 1 });
    report(`Median with motion off, against ${BASELINE}`, median(still) / median(theirs), '×');
    report(`p95, against ${BASELINE}`, quantile(ours, 0.95) / quantile(theirs, 0.95), '×');
  }
} finally {
  await browser.close();
  for (const server of servers) await server.stop();
}
