// Presses that are meant for something over the board must not reach it.
import { expect, PHONE, test } from './support/fixtures.ts';

const BOARD = `layout=${Array(9).fill('.********').join('-')}`;

for (const [device, options] of Object.entries({ mouse: {}, touchscreen: PHONE })) {
  test.describe(`by ${device}`, () => {
    test.use(options);
    const pressOn = ({ mouse, touchscreen }, { x, y }) =>
      device === 'mouse' ? mouse.click(x, y) : touchscreen.tap(x, y);

    test('closing the menu, or a double press on "Paused", sets off no mine', async ({
      game,
      page,
    }) => {
      // A busy machine cannot promise two presses in quick succession, so their time stands still.
      await page.addInitScript(() =>
        Object.defineProperty(PointerEvent.prototype, 'timeStamp', { get: () => 0 }),
      );
      await game.open(BOARD);
      const mine = await game.centreOf(1, 1);
      await pressOn(page, await game.centreOf(0, 0));

      await game.button('More').click();
      await pressOn(page, mine);
      await expect(page.locator('#menu')).toBeHidden();
      await game.button('Pause').click();
      await game.expectStatus('paused');

      await pressOn(page, mine);
      await game.expectStatus('playing');
      await pressOn(page, mine);
      await game.button('Pause').click();
      await game.expectStatus('paused');

      await game.button('Resume').click();
      await pressOn(page, mine);
      await game.expectStatus('lost');
    });
  });
}
