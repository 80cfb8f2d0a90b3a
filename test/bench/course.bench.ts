// How long a student waits for a verdict, in Chromium: from the last key, the pause included.
import { chromium } from '@playwright/test';
import { PAGES } from '../../src/model/course/path.ts';
import { findChromium } from '../support/chromium.ts';
import { serve } from '../support/serve.ts';
import { median, quantile, report } from './report.ts';

const EDITS = 5;

/** Runs in the page. */
function timeNextVerdict() {
  const verdict = document.querySelector('[data-result]');
  let typedAt;
  document.addEventListener('keydown', () => (typedAt = performance.now()), { once: true });
  window.waited = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (verdict.dataset.result === 'running') return;
      observer.disconnect();
      requestAnimationFrame(() => resolve(performance.now() - typedAt));
    }).observe(verdict, { attributeFilter: ['data-result'] });
  });
}

const server = await serve();
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const waits = [];
  // As a student goes: TypeScript starts during the first page's edits, and runs beside the rest.
  await page.goto(`${server.url}#course`);
  for (const [index, { kind, title }] of PAGES.entries()) {
    if (kind !== 'exercise') continue;
    await page.getByRole('combobox', { name: 'Page' }).selectOption({ index });
    await page.getByRole('heading', { name: title, exact: true }).waitFor();
    await page.locator('[data-result=fail]').waitFor();
    const solution = await page.locator('[aria-label=Solution]').textContent();
    await page.getByRole('textbox', { name: 'Code' }).fill(solution);
    await page.locator('[data-result=pass]').waitFor();
    for (let edit = 0; edit < EDITS; edit++) {
      await page.evaluate(timeNextVerdict);
      await page.keyboard.press(';');
      waits.push(await page.evaluate(() => window.waited));
    }
  }
  report('From the last key to the verdict, median', median(waits), 'ms', { atMost: 300 });
  report('The same, 95th percentile', quantile(waits, 0.95), 'ms', { atMost: 300 });
} finally {
  await browser.close();
  await server.stop();
}
