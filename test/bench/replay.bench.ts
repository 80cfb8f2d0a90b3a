// Analysis must be linear in the events, and a seek must paint at once.
import { chromium } from '@playwright/test';
import { pointOf } from '../../src/model/grid.ts';
import { layMines, minesIn } from '../../src/model/minefield.ts';
import { PRESETS } from '../../src/model/boards/presets.ts';
import { seededRandom } from '../../src/model/random.ts';
import { analyse, avf, rawvf } from '../model/formats/files.ts';
import { findChromium } from '../support/chromium.ts';
import { serve } from '../support/serve.ts';
import { median, report } from './report.ts';

const FRAME_MS = 1000 / 60;
const layout = layMines(PRESETS.expert, 0, 'opening', seededRandom(7));

/** A won Expert game. It lingers on each cell for `rounds` of a click and eight pointer moves. */
function eventsOf(rounds) {
  const events = minesIn(layout).flatMap((isMine, cell) => {
    const { column, row } = pointOf(PRESETS.expert, cell);
    const click = isMine ? ['rc', 'rr'] : ['lc', 'lr'];
    const kinds = Array(rounds).fill([...Array(8).fill('mv'), ...click]);
    return kinds.flat().map((kind, step) => ({ kind, x: column * 16 + (step % 16), y: row * 16 }));
  });
  return events.map((event, index) => ({ ...event, at: 10 * index }));
}

async function analysisMs(name, bytes) {
  const start = performance.now();
  const { outcome } = await analyse(name, bytes);
  if (outcome !== 'won') throw new Error(`The game in ${name} is ${outcome}.`);
  return performance.now() - start;
}

for (const [name, build] of [
  ['game.avf', avf],
  ['game.rawvf', rawvf],
]) {
  const sizes = [10, 100].map((rounds) => {
    const events = eventsOf(rounds);
    return { count: events.length, bytes: build({ layout, events }), times: [] };
  });
  for (let run = 0; run < 11; run++) {
    for (const { bytes, times } of sizes) times.push(await analysisMs(name, bytes));
  }
  for (const { count, times } of sizes)
    report(`Analyse ${name}, ${count} events`, median(times), 'ms');
  const [small, large] = sizes.map(({ times }) => median(times));
  report(`Analyse ${name}, cost at ten times the events`, large / small, '×', { atMost: 12 });
}

const server = await serve();
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    reducedMotion: 'reduce',
  });
  await page.goto(server.url);
  // On a first visit the service worker fetches the whole site, and would share the processor.
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const buffer = Buffer.from(avf({ layout, events: eventsOf(3) }));
  await page.getByLabel('Open file').setInputFiles({ name: 'game.avf', mimeType: '', buffer });
  await page.getByRole('region', { name: 'Replay' }).waitFor();
  await page.getByText('Reviewing').waitFor({ state: 'detached' });

  // From end to end changes every cell, which is the worst case.
  const random = seededRandom(1);
  const places = [1, 0, 1, 0, ...Array.from({ length: 60 }, random)];
  const times = await page.getByLabel('Timeline').evaluate(async (slider, places) => {
    const nextPaint = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const times = [];
    for (const place of places) {
      await nextPaint();
      const start = performance.now();
      slider.value = place * slider.max;
      slider.dispatchEvent(new Event('input'));
      await nextPaint();
      times.push(performance.now() - start);
    }
    return times;
  }, places);
  report('Seek in an Expert replay, to paint, median', median(times) / FRAME_MS, 'frames');
  const worst = Math.max(...times) / FRAME_MS;
  report('Seek in an Expert replay, to paint, worst', worst, 'frames', { atMost: 3 });
} finally {
  await browser.close();
  await server.stop();
}
