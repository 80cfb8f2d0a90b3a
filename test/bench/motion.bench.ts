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

async function play({ url }, seed) {
  const layout = layMines(PRESETS.expert, 0, 'opening', seededRandom(seed));
  const viewport = { width: 1280, height: 800 };
  const page = await browser.newPage({ viewport, reducedMotion: 'no-preference' });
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
  const times = new Map(servers.map((server) => [server, []]));
  // They take turns at going first, so that a busy spell costs both alike.
  for (let round = 1; round <= ROUNDS; round++) {
    for (const server of round % 2 ? servers : servers.toReversed())
      times.get(server).push(...(await play(server, round)));
  }
  const [ours, theirs] = times.values();
  report('A move on Expert, motion on: median', median(ours), 'ms');
  if (theirs) {
    report(`The same at ${BASELINE}: median`, median(theirs), 'ms');
    report(`Median, against ${BASELINE}`, median(ours) / median(theirs), '×', { atMost: 1 });
    report(`p95, against ${BASELINE}`, quantile(ours, 0.95) / quantile(theirs, 0.95), '×');
  }
} finally {
  await browser.close();
  for (const server of servers) await server.stop();
}
