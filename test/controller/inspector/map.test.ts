// @vitest-environment happy-dom
import { readFileSync } from 'node:fs';
import { BehaviorSubject } from 'rxjs';
import { expect, test } from 'vitest';
import { mountInspector } from '../../../src/controller/inspector/mount.ts';
import { reveal } from '../../support/games.ts';
import { openFeature, openPage } from '../../support/page.ts';

const FRAME_MS = 40;

async function openMap(page) {
  await page.press('Streams');
  await page.wait(FRAME_MS);
  await page.press(page.get('tab', 'Map'));
  return async (selector = '') => {
    await page.wait(FRAME_MS);
    return page.all(`[data-node]${selector}`);
  };
}

const namesOf = (nodes) => nodes.map(({ firstChild }) => firstChild.textContent);

test('a click goes round three boxes, which open into files, streams and source', async () => {
  const page = await openPage('layout=...*.-.....');
  const nodes = await openMap(page);
  expect(namesOf(await nodes())).toEqual(['View', 'Controller', 'Model']);
  await page.click(0, 0);
  expect(await nodes('[data-lit]')).toHaveLength(3);
  expect(page.texts('.flow-map .legend')[0]).toContain('View → Controller → Model → View.');
  // An open cell takes no flag, so nothing comes back to a view.
  await page.click(0, 0, 'right');
  await nodes();
  expect(page.texts('.flow-map .legend')[0]).toMatch(/^View → Controller → Model\./);
  await page.click(4, 0);

  await page.press((await nodes('[data-layer=model]'))[0]);
  expect(namesOf(await nodes('[data-lit]'))).toEqual(
    expect.arrayContaining(['input', 'game.ts', 'cell.ts', 'status.ts']),
  );
  await page.press((await nodes('[data-node="model/status.ts"]'))[0]);
  expect(page.values('aria-label')).toContain('statusOf');
  await page.press((await nodes('[data-node$=withLatestFrom]'))[0]);
  expect(page.texts('.flow-map mark').join()).toContain('withLatestFrom(won$, lost$)');

  await page.press('MVC');
  expect(await nodes()).toHaveLength(3);
});

test('each place is where it says, and only those that the move reached are lit', async () => {
  const page = await openPage('layout=...*.-.....');
  const nodes = await openMap(page);
  await page.press('Show everything');
  await page.click(0, 0);
  await page.click(3, 0, 'right');
  const all = await nodes();
  expect(all.length).toBeGreaterThan(100);
  for (const { dataset, firstChild } of all) {
    const [file, line] = dataset.source.split(':');
    const name = firstChild.textContent;
    if (name !== 'operator')
      expect(readFileSync(file, 'utf8').split('\n')[line - 1]).toContain(name);
    if (file !== 'src/main.ts') expect(file).toContain(`src/${dataset.layer}/`);
  }

  // A flag clicks no cell, and leaves the status as it was.
  const lit = (await nodes('[data-lit]')).map(({ dataset }) => dataset.source).join();
  expect(lit).toContain('view/cell.ts');
  expect(lit).toContain('view/scoreboard.ts');
  expect(lit).not.toContain('view/banner.ts');
  expect(await nodes('[data-lit][data-node*="outcome.ts"][data-node$=combineLatest]')).toEqual([]);
  expect(namesOf(await nodes('[data-stops][data-source*="status.ts"]'))).toEqual([
    'distinctUntilChanged',
  ]);
  expect(page.texts('[role=alert]').join('')).toBe('');
});

test('two games that look alike have the same map, wherever their mines are', async () => {
  const shownReplay$ = new BehaviorSubject(null);
  const page = await openFeature((services) => mountInspector({ ...services, shownReplay$ }));
  const nodes = await openMap(page);
  await page.press('Show everything');
  const mapAfter = async (rest) => {
    const layout = [('.'.repeat(15) + rest).padEnd(40, '.')];
    page.services.session.start({ columns: 40, rows: 1, mines: 4, layout });
    await page.play(reveal(0), reveal(19));
    await nodes();
    return [page.picture, page.all('.flow-map [data-lit]').map(({ outerHTML }) => outerHTML)];
  };
  // The win's tree groups the safe cells by sixteen. The second click fills a group on one board only.
  const [fills, fillsNot] = ['****.', '**.*.....*'];
  await mapAfter(fillsNot);
  const map = await mapAfter(fillsNot);
  expect(map[1].join()).toContain('combineInTree');
  expect(await mapAfter(fills)).toEqual(map);
});
