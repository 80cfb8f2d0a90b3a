// @vitest-environment happy-dom
import fc from 'fast-check';
import { Subscription } from 'rxjs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { storedIn } from '../support/page-browser.ts';
import { openCounted, saveName, start, STARTED, win } from '../support/page-games.ts';

const FEATURES = Object.values(
  import.meta.glob('../../src/controller/*/mount.ts', { eager: true }),
);
const AS_WRITTEN = [...FEATURES.keys()];

/** Holds back each mount that `main` calls, and after the last makes them in this order. */
function mountInOrder(order) {
  const held = [];
  const made = vi.fn();
  for (const feature of FEATURES) {
    const [name, mount] = Object.entries(feature).find(([name]) => name.startsWith('mount'));
    const spy = vi.spyOn(feature, name).mockImplementation((needs) => {
      const subscription = new Subscription();
      held.push(() => subscription.add(mount(needs)));
      if (held.length === FEATURES.length) {
        for (const index of order) held[index]();
        made(held.splice(0).length);
      }
      return subscription;
    });
    onTestFinished(() => spy.mockRestore());
  }
  return made;
}

const shuffles = fc.sample(fc.shuffledSubarray(AS_WRITTEN, { minLength: FEATURES.length }), 2);

test.for([
  ['reversed', AS_WRITTEN.toReversed()],
  ...shuffles.map((order, index) => [`in shuffle ${index + 1}`, order]),
])('with the features mounted %s, the page does the same', async ([, order]) => {
  const made = mountInOrder(order);
  const page = await openCounted();
  expect(made).toHaveBeenCalledWith(FEATURES.length);
  await start(page);

  await page.reload('board=1.9x9.40.MAWHyL9Nx-DY0QA.10&beat=45120');
  expect([page.alert, page.texts('.to-beat')]).toEqual(['', ['Time to beat: 45.120 s']]);
  await page.follow('daily&beat=1000');
  expect([page.values('data-start').length, page.texts('.to-beat')]).toEqual([
    1,
    ['Time to beat: 1.000 s'],
  ]);

  await page.press('Back to my game');
  await page.press('Resume');
  expect([page.picture, page.isPractice]).toEqual([STARTED, false]);
  await win(page);
  expect(page.message).toContain('personal best');
  await saveName(page, 'Ada');
  expect(storedIn('games').filter(({ outcome }) => outcome === 'won')).toMatchObject([
    { name: 'Ada' },
  ]);
});
