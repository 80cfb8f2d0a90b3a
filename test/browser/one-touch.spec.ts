// One touch does one thing, whatever comes under the finger.
import { expect, PHONE, test } from './support/fixtures.ts';

test.use({ ...PHONE, reducedMotion: 'reduce' });

const [COLUMNS, ROWS] = [30, 16];
const CELLS = [...Array(COLUMNS * ROWS).keys()];

/** A busy machine cannot promise two taps in quick succession, so the test sets their time. */
async function fingerOn(page) {
  const cdp = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  return async (point, secondsLater) => {
    timestamp += secondsLater;
    const send = (type, touchPoints) =>
      cdp.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
    await Promise.all([send('touchStart', [point]), send('touchEnd', [])]);
  };
}

/** A link to a board of Expert's size with mines on these cells. */
function linkWith(mines) {
  const text = CELLS.map((cell) => (mines.includes(cell) ? '*' : '.')).join('');
  return `layout=${text.match(/.{30}/g).join('-')}`;
}

const centresOfCells = (game) =>
  game.cells.evaluateAll((cells) =>
    cells.map((cell) => {
      const { x, y, width, height } = cell.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    }),
  );

/** Lists in `pressed` each control that hears a click, and keeps it from acting. */
function recordPresses() {
  window.pressed = [];
  const record = (event) => {
    const control = event.target.closest('button, a, input');
    if (!control || !event.isTrusted) return;
    window.pressed.push(control.ariaLabel ?? control.textContent);
    event.stopPropagation();
  };
  document.addEventListener('click', record, { capture: true });
}

for (const [way, width, height] of [
  ['upright', 390, 844],
  ['sideways', 844, 390],
]) {
  test(`${way}, no tap that ends Expert presses what comes to cover its cell`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.addInitScript(recordPresses);
    const tap = await fingerOn(page);
    await game.open(linkWith([0]));
    await expect(game.grid).toBeInViewport({ ratio: 0.99 });
    const centres = await centresOfCells(game);
    await tap(centres[0], 1);
    await expect(game.button('Undo')).toBeVisible();
    const covered = await page.evaluate(
      (points) =>
        points.flatMap(({ x, y }, cell) =>
          document.elementFromPoint(x, y).closest('button') ? [cell] : [],
        ),
      centres,
    );
    expect(covered.length).toBeGreaterThan(20);

    const open = async (mines) => {
      await game.open(linkWith(mines));
      await game.expectStatus('ready');
    };
    const doubleTap = async (cell) => {
      await Promise.all([tap(centres[cell], 1), tap(centres[cell], 0.2)]);
      return page.evaluate(() => [document.getElementById('stage').dataset.status, ...pressed]);
    };
    await open(CELLS.filter((cell) => cell !== covered.at(-1)));
    expect(await doubleTap(covered.at(-1))).toEqual(['won']);

    await open(covered);
    // Each step is done in the page and at once, since there are some hundred cells to try.
    const retry = () =>
      page.evaluate(async () => {
        document.getElementById('retry').click();
        do await new Promise(requestAnimationFrame);
        while (!document.querySelector('[data-status=ready]'));
        document.getElementById('viewport').scrollTo(0, 0);
      });
    for (const cell of covered) {
      if (cell !== covered[0]) await retry();
      expect(await doubleTap(cell), `cell ${cell}`).toEqual(['lost']);
    }

    // A tap that is meant for the button works.
    const { x, y } = await game.button('Undo').boundingBox();
    await tap({ x: x + 9, y: y + 9 }, 1);
    await expect.poll(() => page.evaluate(() => window.pressed)).toEqual(['Undo']);
  });
}

test('a double tap on "Back to my game" does not take up the offer that follows it', async ({
  game,
  page,
}) => {
  await game.open('layout=*...*.-....*.-....*.');
  const tap = await fingerOn(page);
  await tap(await game.centreOf(1, 1), 1);
  await game.button('New game').press('Enter');
  const { x, y, width, height } = await game.button('Back to my game').boundingBox();
  const middle = { x: x + width / 2, y: y + height / 2 };
  await tap(middle, 1);
  await expect(page.getByRole('link', { name: 'New here?' })).toBeVisible();
  await page.evaluate(recordPresses);
  await tap(middle, 0.2);
  await tap(await game.centreOf(0, 0), 1);
  await game.expectStatus('playing');
  expect(await page.evaluate(() => window.pressed)).toEqual([]);
});
