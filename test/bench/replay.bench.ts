// Analysis must be linear in the events, and a seek must paint at once.
import { chromium } from '@playwright/test';
import { pointOf } from '../../src/model/grid.ts';
import { layMines, minesIn } from '../../src/model/minefield.ts';
import { PRESETS } from '../../src/model/shared/presets.ts';
import { seededRandom } from '../../src/model/random.ts';
import { analyse, avf, rawvf } from '../model/formats/files.ts';
import { findChromium } from '../support/chromium.ts';
import { serve } from '../support/serve.ts';
import { median, report } from './report.ts';

const FRAME_MS = 1000 / 60;
const PAGES = 9;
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

/** Runs in the page: the time from each seek to the end of the next paint. */
async function seekTo(slider, places) {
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
}

/** The baseline: 480 plain boxes, with no model, which a slider fills with numbers or empties. */
const BARE_GRID = `<style>
  p { display: flex; margin: 0 }
  b { width: 30px; height: 30px; background: #abd; text-align: center }
  .open { background: #eee }
</style>
${`<p>${'<b></b>'.repeat(30)}</p>`.repeat(16)}
<input type="range" aria-label="Timeline" max="1" oninput="
  document.querySelectorAll('b').forEach((box, index) => {
    box.className = +value ? 'open' : '';
    box.textContent = +value ? 1 + (index % 8) : '';
  })">`;

// From end to end changes every cell, which is the worst case, and the first seek is also cold.
const places = [1, 0, 1, 0, ...Array.from({ length: 60 }, seededRandom(1))];
const file = {
  name: 'game.avf',
  mimeType: '',
  buffer: Buffer.from(avf({ layout, events: eventsOf(3) })),
};
const server = await serve();
const browser = await chromium.launch({ executablePath: findChromium() });

async function openReplay(page) {
  await page.goto(server.url);
  // On a first visit the service worker fetches the whole site, and would share the processor.
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.getByLabel('Open file').setInputFiles(file);
  await page.getByRole('region', { name: 'Replay' }).waitFor();
  await page.getByText('Reviewing').waitFor({ state: 'detached' });
}

async function framesInNewPage(open, places) {
  const viewport = { width: 1280, height: 800 };
  const page = await browser.newPage({ viewport });
  await open(page);
  const times = await page.getByLabel('Timeline').evaluate(seekTo, places);
  await page.close();
  return times.map((time) => time / FRAME_MS);
}

/** A slow seek is slow in every page, and a busy machine only in some. */
function slowestOf(pages) {
  return Math.max(...pages[0].map((_, seek) => median(pages.map((frames) => frames[seek]))));
}

try {
  const [ours, bare] = [[], []];
  for (let run = 0; run < PAGES; run++) {
    ours.push(await framesInNewPage(openReplay, places));
    bare.push(await framesInNewPage((page) => page.setContent(BARE_GRID), places.slice(0, 4)));
  }
  const all = ours.flat();
  report('Seek in an Expert replay, to paint, median', median(all), 'frames');
  report(`The slowest seek, median of ${PAGES} pages`, slowestOf(ours), 'frames', { atMost: 3 });
  report('The same against filling a bare grid', slowestOf(ours) / slowestOf(bare), '×');
  report(`The slowest single timing of ${all.length}`, Math.max(...all), 'frames');
  report('Timings over three frames', all.filter((frames) => frames > 3).length, '');
} finally {
  await browser.close();
  await server.stop();
}
