import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { startServer } from './support/server.ts';
import { temporaryDirectory } from './support/storage.ts';

const SCRIPT = 'console.log("marbles");\n'.repeat(200);

function builtSite() {
  const site = join(temporaryDirectory(), 'web');
  mkdirSync(join(site, 'assets'), { recursive: true });
  const files = {
    'index.html': '<head></head>The game',
    'assets/main-abc123.js': SCRIPT,
    'sw.js': SCRIPT,
    'manifest.webmanifest': '{}',
    '../private.txt': 'not part of the site',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(site, name), text);
  return site;
}

it('serves each kind of file with its type and its caching', async () => {
  const { url } = await startServer({ site: builtSite() });
  for (const [path, status, type, caching] of [
    ['', 200, 'text/html', 'no-cache'],
    ['sw.js', 200, 'text/javascript', 'no-cache'],
    ['manifest.webmanifest', 200, 'application/manifest+json', 'no-cache'],
    ['assets/main-abc123.js', 200, 'text/javascript', 'max-age=31536000, immutable'],
    ['assets/gone.js', 404, 'text/plain', 'no-cache'],
    ['..%2fprivate.txt', 404, 'text/plain', 'no-cache'],
    ['api/health', 200, 'application/json', 'no-store'],
  ]) {
    const response = await fetch(url + path);
    const { headers } = response;
    const served = [
      response.status,
      headers.get('Content-Type').split(';')[0],
      headers.get('Cache-Control'),
    ];
    expect(served, path).toEqual([status, type, caching]);
    expect(headers.get('X-Content-Type-Options')).toBe('nosniff');
    expect(headers.get('Content-Security-Policy')).toMatch(/^default-src 'self';(?!.*unsafe)/);
  }
});

it('compresses, and does not send an unchanged file again', async () => {
  const { url } = await startServer({ site: builtSite() });
  const response = await fetch(`${url}sw.js`, { headers: { 'Accept-Encoding': 'gzip' } });
  expect(response.headers.get('Content-Encoding')).toBe('gzip');
  expect(await response.text()).toBe(SCRIPT);
  const headers = { 'If-None-Match': response.headers.get('ETag') };
  expect((await fetch(`${url}sw.js`, { headers })).status).toBe(304);
});

it('announces its ranking in the page', async () => {
  const { url } = await startServer({ site: builtSite() });
  for (const path of ['', 'index.html', '?code=1']) {
    expect(await (await fetch(url + path)).text()).toContain('<meta name="marblesweeper-ranking"');
  }
});

it('serves the game alone, and says so, if the data directory cannot be written', async () => {
  const site = builtSite();
  const location = { dataDirectory: join(site, 'index.html', 'data') };
  const { url, logged } = await startServer({ site, location });
  // Browsers keep the page, so it must be the same as when the ranking is back.
  const working = await startServer({ site });
  expect(await (await fetch(url)).text()).toBe(await (await fetch(working.url)).text());
  const health = await fetch(`${url}api/health`);
  expect([health.status, (await health.json()).code]).toEqual([503, 'unavailable']);
  expect(logged[0]).toContain(
    `The ranking is off, because ${location.dataDirectory} cannot be used`,
  );
});
