// How long a teacher waits for a class's marks, in Chromium. No two answers are the same text, so
// each is run. A fifth of them are the starter, which fails.
import { chromium } from '@playwright/test';
import { PAGES } from '../../src/model/course/path.ts';
import { findChromium } from '../support/chromium.ts';
import { linkTo } from '../support/hand-ins.ts';
import { serve } from '../support/serve.ts';
import { report } from './report.ts';

const exercises = PAGES.flatMap(({ exercise }) => exercise ?? []).slice(0, 20);

const server = await serve();
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const solutions = {};
  for (const { name, title } of exercises) {
    await page.goto(`${server.url}#exercise=${name}`);
    await page.getByRole('heading', { name: title, exact: true }).waitFor();
    solutions[name] = await page.locator('[aria-label=Solution]').textContent();
  }

  const secondsFor = async (students) => {
    const links = Array.from({ length: students }, (_, student) => {
      const code = exercises.map(({ name, starter }, index) => {
        return [name, `${(student + index) % 5 ? solutions[name] : starter}// ${student}`];
      });
      return linkTo(Object.fromEntries(code), `Student ${student}`);
    });
    await page.goto('about:blank');
    await page.goto(`${server.url}#marking`);
    await page.getByRole('textbox', { name: 'Hand-ins' }).evaluate((box, text) => {
      box.value = text;
    }, links.join('\n'));
    const start = performance.now();
    await page.getByRole('button', { name: 'Mark', exact: true }).click();
    await page.getByText(`Marked ${students} rows.`).waitFor({ state: 'attached', timeout: 0 });
    const seconds = (performance.now() - start) / 1000;
    const passes = await page.locator('[data-student] [data-result=pass]').count();
    if (passes !== students * 16) throw new Error(`${passes} passed, not ${students * 16}.`);
    return seconds;
  };
  const small = await secondsFor(30);
  report('30 students with 20 exercises each', small, 's', { atMost: 60 });
  report('300 students, against that', (await secondsFor(300)) / small, '×', { atMost: 10 });
} finally {
  await browser.close();
  await server.stop();
}
