import { build } from 'vite';
import { expect, test } from './support/fixtures.ts';

test.use({ hasSound: true });

test('the five sounds are audible, unclipped and different', async ({ page }) => {
  const lib = { entry: 'test/browser/support/render-sounds.ts', formats: ['iife'], name: 'sounds' };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    build: { lib, write: false, minify: false },
  });
  await page.addScriptTag({ content: output[0].code });

  const { sounds, together, off } = await page.evaluate(async () => {
    const names = ['reveal', 'mark', 'mine', 'win', 'lose'];
    const sounds = [];
    for (const name of names) sounds.push(await window.renderSound((synth) => synth.play(name)));
    const together = await window.renderSound((synth) => {
      for (let i = 0; i < 100; i++) ['reveal', 'mark', 'lost'].forEach((cue) => synth.cue(cue));
    });
    return { sounds, together, off: await window.renderSound((synth) => synth.cue('won'), 0) };
  });

  for (const { peak } of [...sounds, together]) {
    expect(peak).toBeGreaterThan(0.1);
    expect(peak).toBeLessThan(1);
  }
  expect(off.peak).toBe(0);
  const apart = (a, b) => Math.max(a / b, b / a);
  sounds.forEach((a, index) => {
    for (const b of sounds.slice(index + 1)) {
      expect(Math.max(apart(a.pitch, b.pitch), apart(a.seconds, b.seconds))).toBeGreaterThan(1.25);
    }
  });
});

test('under the CSP, sound starts after a gesture, once a move, and off is silent', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    const { createOscillator } = BaseAudioContext.prototype;
    window.notes = [];
    BaseAudioContext.prototype.createOscillator = function () {
      window.notes.push(this);
      return createOscillator.call(this);
    };
  });
  const notes = () => page.evaluate(() => window.notes.length);
  const isToneLoaded = () =>
    page.evaluate(() =>
      performance.getEntriesByType('resource').some(({ name }) => /synth/.test(name)),
    );
  await game.open('layout=....*.*.-....*.*.');
  await expect(game.button('Sound')).toHaveAttribute('aria-pressed', 'true');
  expect(await isToneLoaded()).toBe(false);

  await expect(async () => {
    await game.click(7, 0, 'right');
    expect(await page.evaluate(() => window.notes.at(-1)?.state)).toBe('running');
  }).toPass();

  await game.button('Sound').click();
  const before = await notes();
  await game.click(5, 0);
  expect(await notes()).toBe(before);
  await game.button('Sound').click();
  await game.click(0, 0);
  await expect.poll(notes).toBe(before + 1);
});

test('with no audio at all, the game plays on', async ({ game, page }) => {
  await page.addInitScript(() => {
    window.AudioContext = class {
      constructor() {
        window.audioWasTried = true;
        throw new Error('No audio device');
      }
    };
  });
  await game.open('layout=.*.');
  await game.click(0, 0);
  await page.waitForFunction(() => window.audioWasTried);
  await game.click(2, 0);
  await game.expectStatus('won');
});
