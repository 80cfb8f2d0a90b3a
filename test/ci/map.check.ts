// Edits a copy of the source under `npm run dev`, as a student would, and looks at the map.
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { chromium } from '@playwright/test';
import { createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { findChromium } from '../support/chromium.ts';

const NEEDED = ['src', 'scripts', 'test', 'exercises', 'docs', 'public', 'index.html'];
const STATUS = 'src/model/status.ts';

test('Streams stays open through each save, and the map follows the source', async () => {
  // Inside the project, so that the copy finds node_modules.
  mkdirSync('.cache', { recursive: true });
  const root = resolve(mkdtempSync('.cache/map-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const path of [...NEEDED, 'package.json', 'tsconfig.json', 'vite.config.ts'])
    cpSync(path, `${root}/${path}`, { recursive: true });
  cpSync('test/guide/recipe/src', `${root}/src`, { recursive: true });

  const options = { root, logLevel: 'error', server: { host: '127.0.0.1' } };
  const server = await (await createServer(options)).listen();
  onTestFinished(() => server.close());
  const browser = await chromium.launch({ executablePath: findChromium() });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  const url = server.resolvedUrls.local[0];
  await page.goto(url);
  await page.getByRole('button', { name: 'Streams' }).click();
  await page.getByRole('tab', { name: 'Map' }).click();

  /** Saves a file, makes a move on the page that comes back, and lists the places that it lit. */
  const litAfter = async (file, edit) => {
    const source = readFileSync(`${root}/${file}`, 'utf8');
    expect(edit(source)).not.toBe(source);
    const reloaded = page.waitForEvent('load');
    writeFileSync(`${root}/${file}`, edit(source));
    await reloaded;
    await page.getByRole('button', { name: 'Show everything' }).click();
    await page.goto(`${url}#layout=.*.-...`);
    await page.locator('[aria-colcount="3"]').getByRole('gridcell').first().click();
    await page.locator(`[data-lit][data-source^="${STATUS}"]`).first().waitFor();
    return page.$$eval('[data-node][data-lit]', (nodes) =>
      nodes.map(({ dataset, firstChild }) => `${dataset.source} ${firstChild.textContent}`),
    );
  };
  const inFile = (lit, name) => lit.filter((place) => place.includes(name));
  const lineOf = (text) => readFileSync(STATUS, 'utf8').split(text)[0].split('\n').length;

  const added = await litAfter(STATUS, (source) =>
    source
      .replace('import { ', 'import { skip, ')
      .replace('withLatestFrom(won$', 'skip(0), withLatestFrom(won$'),
  );
  const distinct = `${STATUS}:${lineOf('distinctUntilChanged(),')} distinctUntilChanged`;
  expect(added).toContain(`${STATUS}:${lineOf('withLatestFrom(won$')} skip`);
  expect(added).toContain(distinct);

  const removed = await litAfter(STATUS, (source) => source.replace('distinctUntilChanged(),', ''));
  expect(removed).not.toContain(distinct);
  expect(inFile(removed, '/sound/')).not.toEqual([]);
  expect(inFile(removed, '/opened/')).toEqual([]);

  const swapped = await litAfter('src/main.ts', (source) =>
    `import { mountOpened } from './controller/opened/mount.ts';\n${source}`.replace(
      'mountSound(services),',
      'mountOpened(services),',
    ),
  );
  expect(await page.locator('[data-source*="/sound/"]').count()).toBe(0);
  for (const layer of ['model', 'view', 'controller'])
    expect(inFile(swapped, `src/${layer}/opened/`)).not.toEqual([]);
});
