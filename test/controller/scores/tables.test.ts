// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { entryWith, fixture } from '../../model/records/samples.ts';
import { storedIn } from '../../support/page-browser.ts';
import { downloadOf, openCounted, openScores, saveName } from '../../support/page-games.ts';
import { lose, start, win } from '../../support/page-games.ts';
import { openPage } from '../../support/page.ts';

test('a win is stored at once, and then takes a name, which stays text', async () => {
  const name = '=1+1 <img src=x onerror=alert(1)> שלום💣';
  const page = await openCounted();
  await start(page);
  await page.wait(1000);
  await win(page);
  expect(page.message).toContain('personal best');
  expect(page.texts('.measures')[0]).toMatch(/3BV 2 3BV\/s [\d.]+ Clicks 2 Efficiency 100 %/);
  expect(document.activeElement).not.toBe(page.field('Your name'));
  expect(storedIn('games')).toMatchObject([{ outcome: 'won', name: '' }]);

  await saveName(page, name);
  await page.reload();
  await start(page);
  await win(page);
  expect(page.field('Your name').value).toBe(name);
  await page.key('F2', page.field('Your name'));
  expect(page.status).toBe('ready');
  await openScores(page);
  expect(page.texts('dialog td:nth-child(2)')).toEqual([name, name]);
  expect(page.all('dialog img')).toEqual([]);
  await page.press(page.get('tab', 'Backup'));
  expect(await downloadOf(page, 'Export CSV')).toContain(`\r\n"'${name}",`);
});

test('statistics, history and erasing work by keyboard', async () => {
  const games = Array.from({ length: 30 }, (_, index) =>
    entryWith({
      id: `g${index + 10}`,
      savedAt: index,
      timeMs: 1000 * (index + 1),
      outcome: index % 10 === 0 ? 'lost' : 'won',
      record: { mode: index === 29 ? 'no-guess' : 'classic' },
    }),
  );
  const stored = Object.fromEntries(games.map((game) => [`marblesweeper-games/${game.id}`, game]));
  const page = await openPage('columns=4&rows=3&mines=2', { stored });
  await openScores(page);
  expect(page.all('dialog tbody tr')).toHaveLength(10);

  await page.press(page.get('tab', 'Statistics'));
  expect(page.texts('dialog dd').slice(0, 7)).toEqual([
    '29',
    '26',
    '90 %',
    '8',
    '9',
    '2.000 s',
    '15.500 s',
  ]);
  expect(page.get('img', /Chart: Time/).querySelectorAll('circle')).toHaveLength(26);
  await page.key('ArrowRight');
  const timesFrom = (newest, length) => Array.from({ length }, (_, i) => `${newest - i}.000 s`);
  expect(page.texts('dialog td:nth-child(3)')).toEqual(timesFrom(30, 25));
  await page.press('Older');
  expect(page.dialog.textContent).toContain('26 to 30 of 30 games');
  expect(page.texts('dialog td:nth-child(3)')).toEqual(timesFrom(5, 5));
  expect(document.activeElement.textContent).toBe('Older');

  await page.key('Home', page.get('tab', 'History'));
  await page.press(/^Erase/);
  await page.press('Cancel');
  expect(storedIn('games')).toHaveLength(30);
  await page.press(/^Erase/);
  expect(page.dialog.textContent).toContain('(29 games, practice included) of 4 × 3, 2 mines.');
  await page.press('Erase 29 games');
  expect(page.dialog.textContent).toContain('No wins on this board yet');
  expect(document.activeElement).toBe(page.get('tabpanel'));
  await page.fill('Board', '4 × 3, 2 mines, no-guess');
  expect(page.texts('dialog tbody tr')).toEqual([expect.stringContaining('30.000 s')]);
});

test('games that an older summary counted get their trend and records', async () => {
  const games = JSON.parse(fixture('backup-1')).games;
  const stored = Object.fromEntries(games.map((game) => [`marblesweeper-games/${game.id}`, game]));
  stored['marblesweeper-cache/summary'] = JSON.parse(fixture('summary-1'));
  const page = await openPage('columns=4&rows=3&mines=2', { stored });
  await openScores(page, 'Statistics');
  expect(page.texts('dialog dd').slice(7, 11)).toEqual(['0.60', '100 %', '1', '5.000 s']);
  expect(page.texts('.chart details')[0]).toContain('Oldest first: 5.00 s.');
  expect([storedIn('cache')[0].version, page.alert]).toEqual([2, '']);
});

test('a loss shows the time that it was heading for', async () => {
  const page = await openCounted();
  await start(page);
  await page.wait(3000);
  await lose(page);
  expect(page.texts('.measures')[0]).toMatch(/3BV 1 of 2 .*Heading for 6.0 s/);
});
