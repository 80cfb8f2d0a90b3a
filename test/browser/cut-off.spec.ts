// Text that matters is shown whole.
import { expect, PHONE, test } from './support/fixtures.ts';
import { startCountedGame, win } from './support/storage.ts';

test.use({ ...PHONE, reducedMotion: 'reduce' });

const SCREENS = [
  { width: 320, height: 568 },
  { width: 844, height: 390 },
  { width: 1280, height: 800 },
  { width: 390, height: 844 },
];

async function expectWhole(page, texts) {
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await expect(texts.first()).toBeInViewport({ ratio: 0.99 });
    const cut = await texts.evaluateAll((all) =>
      all.filter((text) => text.scrollWidth > text.clientWidth).map((text) => text.outerHTML),
    );
    expect(cut, `at ${screen.width} px`).toEqual([]);
  }
}

test("the doors show the board's name and its mode", async ({ game, page }) => {
  await game.open('preset=intermediate&noguess=1');
  await expectWhole(page, page.locator('.door > *'));
});

test("a long name shows in the name box, and a replay's player in its panel", async ({
  game,
  page,
}) => {
  await startCountedGame(game);
  await win(game);
  const box = page.getByRole('textbox', { name: 'Your name' });
  await box.fill('Alexandra Kowalczyk');
  await expectWhole(page, box);
  await game.button('Watch').press('Enter');
  await expect(page.locator('.replay .about strong')).toBeInViewport({ ratio: 0.99 });
});

test("a loss's figures are in sight under a board that fills the screen", async ({
  game,
  page,
}) => {
  const rows = Array.from({ length: 16 }, (_, row) => (row === 1 ? '*' : '.').repeat(30));
  await game.open(`layout=${rows.join('-')}`);
  await game.cell(0, 0).click();
  await game.cell(0, 1).click();
  await expectWhole(page, page.locator('.measures div', { hasText: 'Heading for' }));
});

test("a position's card keeps its words clear of its button", async ({ game, page }) => {
  await game.open();
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', '5x2x2\nHHHHH\n11211');
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  const words = page.getByText('Analysing the pasted text');
  await expectWhole(page, words);
  const [text, button] = [
    await words.boundingBox(),
    await game.button('Close position').boundingBox(),
  ];
  expect(button.x - text.x - text.width).toBeGreaterThan(4);
});

test("a proof's letters stay on the board at its edge, either way up", async ({ game, page }) => {
  const rows = Array.from({ length: 16 }, (_, row) => (row === 1 ? '.*' : '..').padEnd(30, '.'));
  await game.open(`layout=${rows.join('-').replace('...', '..*')}`);
  // The letter is put there by the test, since few proofs reach a corner.
  await game.cell(0, 0).click();
  await page.keyboard.press('h');
  await expect(page.locator('.board-message')).toBeVisible();
  await game
    .cell(0, 0)
    .evaluate((cell) => Object.assign(cell.dataset, { hint: 'clue', letter: 'A' }));
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    const inset = await game.cell(0, 0).evaluate((cell) => {
      const { top, left } = getComputedStyle(cell, '::before');
      return Math.min(parseFloat(top), parseFloat(left));
    });
    expect(inset).toBeGreaterThanOrEqual(0);
  }
});
