const CATEGORIES = ['disabled-by-default-devtools.timeline', 'blink.user_timing'];

/**
 * The tasks of the page's main thread during `act`, from a trace: for each, the milliseconds that
 * it was on a processor. Unlike elapsed time, that leaves out what other programs took meanwhile.
 */
export async function tasksDuring(page, act) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: CATEGORIES });
  await act();
  await page.evaluate(() => void performance.mark('main thread'));
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const { pid, tid } = traceEvents.find(({ name }) => name === 'main thread');
  return traceEvents
    .filter((event) => event.pid === pid && event.tid === tid)
    .filter(({ name, tdur }) => name === 'RunTask' && tdur)
    .map(({ tdur }) => tdur / 1000);
}

/** Milliseconds for which the page's main thread was on a processor during `act`. */
export async function busyDuring(page, act) {
  return (await tasksDuring(page, act)).reduce((sum, task) => sum + task, 0);
}
