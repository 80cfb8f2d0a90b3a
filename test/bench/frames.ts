/** Milliseconds from a real input event reaching the page to the end of the next frame's paint. */
export async function untilPainted(page, type, act) {
  await page.evaluate((type) => {
    window.painted = new Promise((resolve) => {
      const measure = () => {
        const start = performance.now();
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - start);
        requestAnimationFrame(() => port2.postMessage(null));
      };
      addEventListener(type, measure, { capture: true, once: true });
    });
  }, type);
  await act();
  return page.evaluate(() => window.painted);
}

/** Reveals and flags the cells in view, as a player who never errs, and gives each move's time. */
export async function timeMoves(page, layout, count = 80) {
  const times = [];
  for (let index = 0; times.length < count; index++) {
    const [column, row] = [index % 28, Math.floor(index / 28)];
    const cell = page.locator(`[aria-rowindex="${row + 1}"] > [aria-colindex="${column + 1}"]`);
    if ((await cell.getAttribute('data-state')) !== 'covered') continue;
    const { x, y } = await cell.boundingBox();
    const [button, type] =
      layout[row][column] === '*' ? ['right', 'mousedown'] : ['left', 'mouseup'];
    times.push(await untilPainted(page, type, () => page.mouse.click(x + 9, y + 9, { button })));
  }
  return times;
}
