const CATEGORIES = ['disabled-by-default-devtools.timeline', 'blink.user_timing'];

/** What the page's main thread did during `act`, from a trace. */
async function traceOf(page, act) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: CATEGORIES });
  await act();
  await page.evaluate(() => void performance.mark('main thread'));
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const { pid, tid } = traceEvents.find(({ name }) => name === 'main thread');
  return traceEvents.filter((event) => event.pid === pid && event.tid === tid);
}

/**
 * For each task, the milliseconds that it was on a processor. Unlike elapsed time, that leaves out
 * what other programs took meanwhile.
 */
const tasksIn = (events) =>
  events.filter(({ name, tdur }) => name === 'RunTask' && tdur).map(({ tdur }) => tdur / 1000);

export async function tasksDuring(page, act) {
  return tasksIn(await traceOf(page, act));
}

/** The tasks of a page that `act` loads: all of them, and those after it first painted anything. */
export async function tasksOfLoad(page, act) {
  const events = await traceOf(page, act);
  const parsed = events.findLast(({ name }) => name === 'navigationStart').ts;
  const painted = events.find(({ name, ts }) => name === 'Commit' && ts > parsed).ts;
  return { all: tasksIn(events), afterPaint: tasksIn(events.filter(({ ts }) => ts > painted)) };
}

/** Milliseconds for which the page's main thread was on a processor during `act`. */
export async function busyDuring(page, act) {
  return (await tasksDuring(page, act)).reduce((sum, task) => sum + task, 0);
}
