// @vitest-environment happy-dom
import { fireEvent, within } from '@testing-library/dom';
import { BehaviorSubject, scan, startWith } from 'rxjs';
import { expect, test, vi } from 'vitest';
import { mountInspector } from '../../../src/controller/inspector/mount.ts';
import { gameOn, mark, reveal } from '../../support/games.ts';
import { FRESH, openCounted, start, STARTED, win } from '../../support/page-games.ts';
import { openFeature, openPage } from '../../support/page.ts';

const LAYOUT = '...*.-.....';
const FRAME_MS = 40;

/** Opens "Streams". It draws in the frame after a move’s, so each look at it comes two frames later. */
async function inspect(page, { showsAll = true } = {}) {
  await page.press('Streams');
  const region = page.get('region', 'Streams');
  const drawn = async () => (await page.wait(FRAME_MS), region);
  const marbles = async (lane) => [
    ...(await drawn()).querySelectorAll(`[data-lane="${lane}"] [data-marble]`),
  ];
  if (showsAll) await page.press(within(await drawn()).getByText('Show all'));
  await drawn();
  return {
    drawn,
    marbles,
    labels: async (lane) => (await marbles(lane)).map(({ textContent }) => textContent),
    goTo: async (lane) => (await page.press((await marbles(lane))[0]), drawn()),
    press: async (name) => (
      await page.press(within(region).getByRole('button', { name })),
      drawn()
    ),
  };
}

test('draws the moves, steps back, and leaves nothing behind', async () => {
  const shownReplay$ = new BehaviorSubject(null);
  const page = await openFeature((services) => mountInspector({ ...services, shownReplay$ }), {
    layout: LAYOUT,
  });
  const { labels, press } = await inspect(page);
  await page.play(reveal(0), mark(3));
  expect(await labels('move')).toEqual(['r', 'm']);
  await press('Previous move');
  expect(page.services.stage.isLive).toBe(false);
  expect(await page.unmount()).toEqual([]);
});

test('a watched stream has a lane among few, with its causes', async () => {
  const page = await openFeature(
    (services) => {
      const count$ = services.session.turn$.pipe(
        scan((count) => count + 1, 0),
        startWith(0),
      );
      const mounted = services.watch('count$', count$).subscribe();
      mounted.add(mountInspector({ ...services, shownReplay$: new BehaviorSubject(null) }));
      return mounted;
    },
    { layout: LAYOUT },
  );
  await page.play(mark(3));
  const { labels, marbles, drawn } = await inspect(page, { showsAll: false });
  await page.play(reveal(0));
  expect(await labels('watched count$')).toEqual(['1', '2']);
  expect(page.all('[data-lane]').length).toBeLessThan(10);
  await page.press((await marbles('watched count$'))[1]);
  expect((await drawn()).textContent).toContain('Move 2, reveal at row 1, column 1');
});

test('rows and columns are those on the screen, also when the board turns', async () => {
  const shownReplay$ = new BehaviorSubject(null);
  const page = await openFeature((services) => mountInspector({ ...services, shownReplay$ }), {
    layout: LAYOUT,
  });
  const { drawn } = await inspect(page);
  await page.play(mark(3));
  expect((await drawn()).textContent).toContain('mark at row 1, column 4');

  page.services.board.frame.toggleAttribute('data-upright', true);
  expect((await drawn()).textContent).toContain('mark at row 4, column 1');
  const [row, column] = page.all('.chooser [type=number]');
  expect([row.value, row.max, column.value, column.max]).toEqual(['4', '5', '1', '2']);
  fireEvent.input(row, { target: { value: '5' } });
  expect(page.all('[data-chosen]')).toEqual([page.services.board.elementOf(4)]);
});

test('a replay leaves the presses of the live game', async () => {
  const shownReplay$ = new BehaviorSubject(null);
  const presses = new BehaviorSubject({ kind: 'cancel', cell: null });
  const page = await openFeature(
    (services) => {
      const mounted = services.watch('press$', presses).subscribe();
      mounted.add(mountInspector({ ...services, shownReplay$ }));
      return mounted;
    },
    { layout: LAYOUT },
  );
  const { labels } = await inspect(page);
  presses.next({ kind: 'left-down', cell: 0 });
  await page.play(reveal(0));
  await page.wait(300);
  const place$ = new BehaviorSubject({ moves: 0, isPreview: false });
  shownReplay$.next({ record: gameOn(LAYOUT).record, presses: [], place$, preview() {} });
  expect(await labels('press')).toEqual([]);
  shownReplay$.next(null);
  expect(await labels('press')).toEqual(['L']);
});

test('an exported test can be closed, and goes at the next move', async () => {
  const page = await openPage(`layout=${LAYOUT}`);
  const { press } = await inspect(page);
  for (const leave of [() => press('Close test'), () => page.click(0, 0)]) {
    await press('Export as test');
    expect(page.find('textbox', 'Marble test')).toBeDefined();
    await leave();
    expect(page.find('textbox', 'Marble test')).toBeUndefined();
  }
});

test('a new game takes the board and the lanes back', async () => {
  const page = await openPage(`layout=${LAYOUT}`);
  await page.click(0, 0);
  const { labels, press } = await inspect(page);
  await press('Previous move');
  await page.press('Beginner');
  expect(await labels('move')).toEqual([]);
  await page.click(4, 4, 'right');
  expect([await labels('move'), page.minesLeft]).toEqual([['m'], '9']);
});

test('Pause, after a step back, returns to the game and pauses it', async () => {
  const page = await openPage('layout=.*.');
  await page.click(0, 0);
  const { press } = await inspect(page);
  await press('Step back');
  expect(page.all('[data-other-scene]')).toHaveLength(1);
  await page.press('Pause');
  expect([page.status, page.all('[data-other-scene]')]).toEqual(['paused', []]);
});

test('it gives away no mine and no paused clue, and the game still counts', async () => {
  const page = await openCounted();
  await start(page);
  const { drawn, labels, goTo, press } = await inspect(page);
  await page.press(within(await drawn()).getByText('Text view'));
  expect((await drawn()).innerHTML).toMatch(/face\$: \d at/);

  await press('Pick on board');
  fireEvent.pointerDown(page.cell(0, 0));
  await page.press(page.cell(0, 0));
  expect(page.picture).toEqual(STARTED);
  expect(page.cell(0, 0).hasAttribute('data-chosen')).toBe(true);
  expect(await labels('content')).toEqual(['?']);
  expect((await goTo('content')).innerHTML).not.toMatch(/: mine\b|>'mine'<\/code/);

  await press('Back to live');
  await page.press('Pause');
  const region = await goTo('turn');
  expect(page.picture).toEqual(FRESH);
  expect(region.textContent).toContain('its numbers stay hidden');
  expect(region.innerHTML).not.toMatch(/face\$: \d at/);

  await press('Back to live');
  await page.press('Resume');
  await win(page);
  expect(page.find('textbox', 'Your name')).toBeDefined();
});

test.each(
  Object.entries({
    'Showing hidden values': async (page, { marbles }) => {
      await page.fill('Cell row', '1');
      await page.fill('column', '2');
      await page.press(page.get('switch', 'Show hidden values'));
      expect((await marbles('content'))[0].title).toMatch(/mine at row 1, column 2/);
    },
    Exporting: async (page, { press }) => {
      await press('Export as test');
      expect(page.get('textbox', 'Marble test').value).toContain("'***.'");
    },
  }),
)('%s makes an unfinished game practice, and says so first', async (_, disclose) => {
  const page = await openCounted();
  await start(page);
  const inspector = await inspect(page);
  expect((await inspector.drawn()).textContent).toContain('makes this game practice');
  expect(page.isPractice).toBe(false);
  await disclose(page, inspector);
  expect((await inspector.drawn()).textContent).not.toContain('makes this game practice');
  await win(page);
  expect(page.isPractice).toBe(true);
});

test('it follows a replay, steps inside its moves and hands the board back', async () => {
  const page = await openPage();
  // With reduced motion, a replay waits at its start.
  vi.stubGlobal('matchMedia', (query) => ({ matches: query.includes('reduce') }));
  const { labels, goTo, press } = await inspect(page);
  const played = gameOn(LAYOUT);
  [reveal(0), reveal(3)].forEach((move) => played.play(move));
  const openFile = () => page.pickFile('game.json', JSON.stringify(played.record));
  await openFile();
  expect(await labels('lost')).toEqual(['t']);

  await goTo('faces');
  await press('Step back');
  expect(page.picture).toEqual(['001##', '00###']);
  await press('Back to live');
  expect(page.picture).toEqual(['#####', '#####']);

  await page.press('New game');
  expect(await labels('move')).toEqual([]);
  expect(page.picture.join('')).toHaveLength(81);

  // The replay's own controls go on from where the inspector has stepped to.
  await openFile();
  const timeline = page.get('slider', 'Timeline');
  await goTo('faces');
  expect(timeline.ariaValueText).toContain('move 1 of 2');
  await page.key('ArrowRight', timeline);
  expect(page.status).toBe('lost');
  await page.fill(timeline, '0');
  await goTo('faces');
  await page.press('Play from here');
  expect([timeline.isConnected, page.picture]).toEqual([false, ['001##', '001##']]);
});

const lanesOn = (page) => page.values('data-lane');

test('the choice of lanes outlasts a reload', async () => {
  const page = await openPage(`layout=${LAYOUT}`);
  const { drawn } = await inspect(page);
  await page.press(within(await drawn()).getByLabelText('status$', { selector: 'input' }));
  await drawn();
  const chosen = lanesOn(page);
  expect(chosen).toContain('press');
  expect(chosen).not.toContain('status');
  await page.reload();
  await inspect(page, { showsAll: false });
  expect(lanesOn(page)).toEqual(chosen);
});

test.each([
  { value: ['status'], showsStatus: false },
  { value: 'damaged', showsStatus: true },
])('a stored choice of lanes of version 1 is read: %o', async ({ value, showsStatus }) => {
  const stored = {
    'marblesweeper/progress/inspector/hidden-lanes': { version: 1, savedAt: 1, value },
  };
  const page = await openPage('', { stored });
  await inspect(page, { showsAll: false });
  expect(lanesOn(page).includes('status')).toBe(showsStatus);
});

const causesOn = (page) => page.texts('.causes code');

test('a click, a key and a restart are each put down to their own DOM event', async () => {
  const page = await openPage(`layout=${LAYOUT}`);
  const { drawn } = await inspect(page);
  await page.click(0, 0);
  await drawn();
  expect(causesOn(page)[0]).toMatch(/^fromEvent: (pointer|mouse)up/);
  await page.key('f', page.cell(3, 0));
  expect((await drawn()).textContent).toContain('Move 2');
  expect(causesOn(page)[0]).toBe('fromEvent: keydown f');
  await page.press('New game');
  await drawn();
  expect([causesOn(page)[0], causesOn(page).at(-1)]).toEqual(['fromEvent: click', 'game$: Game']);
});

test('restarts and time travel leave the count of subscriptions level', async () => {
  const page = await openPage('preset=beginner');
  // What loads after the first paint subscribes too.
  await page.wait(1000);
  const { drawn, press } = await inspect(page);
  const totals = [];
  const cellViews = () => page.texts('.counts li').filter((text) => text.includes('view/cell.ts'));
  for (let game = 0; game < 4; game++) {
    await page.click(4, 4, 'right');
    await page.wait(1000);
    const before = cellViews();
    await press('Step back');
    expect(cellViews()).toEqual(before);
    await press('Back to live');
    expect(cellViews()).toEqual(before);
    await page.press('New game');
    await page.wait(1000);
    await drawn();
    totals.push(page.texts('.counts summary')[0]);
  }
  expect(totals.slice(2)).toEqual([totals[1], totals[1]]);
  expect(parseInt(totals[1].split(': ')[1])).toBeGreaterThan(81);
  expect(page.all('.leak:not([hidden])')).toEqual([]);
});
