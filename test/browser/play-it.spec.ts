import { expect, test } from './support/fixtures.ts';

const RUNAWAY = `import { map, timer } from 'rxjs';
export const openedOf = () =>
  timer(500).pipe(map(() => { const a = []; for (let i = 0; i < 10; i--) a.push({ i }); }));`;

test('code that runs away between moves is ended, and Back returns to it', async ({
  game,
  page,
}) => {
  await page.goto('./#exercise=map');
  const editor = page.getByRole('textbox', { name: 'Code' });
  await editor.fill(RUNAWAY);
  await game.button('Play it').click();
  const panel = page.getByRole('region', { name: 'Your code' });
  await expect(panel).toContainText('endless loop', { timeout: 20_000 });
  await expect.poll(() => page.workers().length, { timeout: 20_000 }).toBe(0);
  await page.goBack();
  await expect(editor).toContainText('a.push');
  await expect(panel).toBeHidden();
});
