// The ends of the range, each beside the last release: a long game, a whole flood, the heap.
// ROWS=long,record,flood,heap chooses among them.
import { chromium } from '@playwright/test';
import { Game } from '../../src/model/game.ts';
import { layMines, minesIn } from '../../src/model/minefield.ts';
import { seededRandom } from '../../src/model/random.ts';
import { findChromium } from '../support/chromium.ts';
import { serve } from '../support/serve.ts';
import { BASELINE, buildBaseline, programIn } from './baseline.ts';
import { untilPainted } from './frames.ts';
import { compareInTurns } from './report.ts';

const ROUNDS = Number(process.env.ROUNDS ?? 2);
const LARGEST = { columns: 100, rows: 100, mines: 2000 };

const CORNER = '[aria-rowindex="1"] > [aria-colindex="1"]';

const baseline = buildBaseline();
const servers = [await serve(), ...(baseline ? [await serve({}, programIn(baseline))] : [])];
const browser = await chromium.launch({ executablePath: findChromium() });

async function open({ url }, fragment, saved) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  if (saved) {
    const store = (text) => localStorage.setItem('marblesweeper/drafts/game/page', text);
    await page.addInitScript(store, JSON.stringify(saved));
  }
  await page.goto(`${url}#${fragment}`);
  await page.waitForSelector(saved ? '[data-status=paused]' : '[data-status]');
  // Sound and storage are part of a move's cost, so they must have loaded.
  await page.keyboard.press('Shift');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
  return { page, cdp };
}

/** Milliseconds for which the page's main thread was on a processor during `act`. */
async function busyDuring(cdp, act) {
  const busy = async () => {
    const { metrics } = await cdp.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
  };
  const before = await busy();
  await act();
  return (await busy()) - before;
}

async function cornerOf(page) {
  // A resumed game is scrolled to its last move.
  await page.locator(CORNER).scrollIntoViewIfNeeded();
  const { x, y } = await page.locator(CORNER).boundingBox();
  return [x + 9, y + 9];
}

/** A stored game that was played without error from the bottom up, in the format of both releases. */
function savedAfter(moves, idleMarks) {
  let time = 0;
  const layout = layMines(LARGEST, 9999, 'opening', seededRandom(1));
  const game = Game.fromLayout(layout, { now: () => time, random: seededRandom(1) });
  const isMine = minesIn(layout);
  for (let cell = 9999, made = 0; made < moves; cell--) {
    if (game.cells[cell].clicked) continue;
    game.play({ kind: isMine[cell] ? 'mark' : 'reveal', cell });
    time = 400 * ++made;
  }
  // These make the record longer, and leave the board as it is.
  for (let made = 0; made < idleMarks; made++) game.play({ kind: 'flag', cell: 1 });
  const stamp = { version: 1, id: 'game', page: 'page', state: 'left', savedAt: Date.now() };
  return { ...stamp, elapsedMs: time, record: game.record };
}

/** The mean of 100 marks, which takes in the one move in a hundred that saves the whole game. */
async function moveAfter(server, moves, idleMarks = 0) {
  const { page, cdp } = await open(server, '', savedAfter(moves, idleMarks));
  await page.keyboard.press('p');
  await page.waitForSelector('[data-status=playing]');
  // Lets the board come to rest at its last move, before it is scrolled away from there.
  await page.waitForTimeout(1000);
  await page.locator(CORNER).click({ button: 'right' });
  const corner = await cornerOf(page);
  const mark = async (times) => {
    for (let move = 0; move < times; move++)
      await untilPainted(page, 'mousedown', () => page.mouse.click(...corner, { button: 'right' }));
  };
  const state = () => page.locator(CORNER).getAttribute('data-state');
  await mark(9);
  const before = await state();
  await mark(1);
  if ((await state()) === before) throw new Error('The marks do not reach the board.');
  const busy = await busyDuring(cdp, () => mark(100));
  await page.close();
  return busy / 100;
}

const ROWS = {
  async long(server) {
    const [early, late] = [await moveAfter(server, 20), await moveAfter(server, 6000)];
    return { early: [early], late: [late], growth: [late / early] };
  },

  async record(server) {
    const [early, late] = [await moveAfter(server, 20), await moveAfter(server, 20, 5980)];
    return { recordGrowth: [late / early] };
  },

  async flood(server) {
    const { page, cdp } = await open(server, 'columns=100&rows=100&mines=10');
    const times = { flood: [], floodBusy: [], restart: [], restartBusy: [] };
    const time = async (name, type, act) => {
      const painted = async () => times[name].push(await untilPainted(page, type, act));
      times[`${name}Busy`].push(await busyDuring(cdp, painted));
      // A player looks at the board before going on.
      await page.waitForTimeout(700);
    };
    const corner = await cornerOf(page);
    for (let game = 0; game < 4; game++) {
      await time('flood', 'mouseup', () => page.mouse.click(...corner));
      const opened = await page.locator('[data-state=open]').count();
      if (opened < 9000) throw new Error(`The click opened only ${opened} cells.`);
      await time('restart', 'keydown', () => page.keyboard.press('F2'));
    }
    await page.close();
    return times;
  },

  async heap(server) {
    const { page, cdp } = await open(server, 'columns=100&rows=100&mines=2000');
    await page.mouse.click(640, 400);
    await page.waitForSelector('[data-status=playing]');
    for (let pass = 0; pass < 3; pass++) await cdp.send('HeapProfiler.collectGarbage');
    const { usedSize } = await cdp.send('Runtime.getHeapUsage');
    await page.close();
    return { heap: [usedSize / 1e6] };
  },
};

const FIGURES = {
  early: ['A move at move 20 on 100 × 100, main thread', 'ms'],
  late: ['A move at move 6,000, main thread', 'ms'],
  growth: ['Move 6,000 against move 20', '×', 1.3],
  recordGrowth: ['Move 6,000 against move 20, on a board that looks the same', '×'],
  flood: ['A first click that floods 100 × 100, to paint', 'ms'],
  floodBusy: ['That click, main thread', 'ms'],
  restart: ['A new game after it, to paint', 'ms'],
  restartBusy: ['That new game, main thread', 'ms'],
  heap: ['Heap, playing 100 × 100', 'MB', 36],
};

try {
  await compareInTurns({ rows: ROWS, figures: FIGURES, servers, rounds: ROUNDS, name: BASELINE });
} finally {
  await browser.close();
  for (const server of servers) await server.stop();
}
