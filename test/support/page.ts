// The real page on happy-dom. A test file asks for that environment in its first line, as
// page-leaks.test.ts does. All that a test opens is closed when it ends.
import { map } from 'rxjs';
import { onTestFinished, vi } from 'vitest';
import { mountGame } from '../../src/controller/game.ts';
import { createServices, mountServices } from '../../src/controller/services/services.ts';
import { main } from '../../src/main.ts';
import { bindAll } from '../../src/model/binding.ts';
import { fieldOf } from '../../src/model/minefield.ts';
import { seededRandom } from '../../src/model/random.ts';
import { loadDocument, resetBrowser, settle, startInProcessWorker } from './page-browser.ts';
import { watchForLeaks } from './page-leaks.ts';
import { Player } from './page-player.ts';

/**
 * Opens the whole page, at a link's fragment. `stored` is put in localStorage first, as JSON.
 * `ranking` comes from `startRanking`; without it, the page is on a static host.
 */
export async function openPage(
  link = '',
  { random = seededRandom(1), stored = {}, ranking, startWorker = startInProcessWorker } = {},
) {
  const restore = resetBrowser({ random, stored, ranking });
  let mounted;
  const page = Object.assign(new Player(), {
    /** Leaves the page and opens it again, on the same storage. */
    async reload(link = '') {
      window.dispatchEvent(new Event('pagehide'));
      mounted?.unsubscribe();
      await loadDocument(link, ranking);
      mounted = main(startWorker);
      await settle();
    },
  });
  onTestFinished(() => restore(mounted));
  await page.reload(link);
  return page;
}

/**
 * Opens the bare game and one feature: `mount` is given the services. `layout` is written as in a
 * link. There is no input feature, so moves are made with `page.play`.
 */
export async function openFeature(
  mount,
  { layout, stored = {}, ranking, startWorker = startInProcessWorker } = {},
) {
  const restore = resetBrowser({ random: seededRandom(1), stored, ranking });
  const mounted = bindAll();
  onTestFinished(() => restore(mounted));
  await loadDocument('', ranking);
  const leaks = watchForLeaks();

  const inputs = { now: () => performance.now(), random: Math.random };
  const services = createServices(inputs, startWorker);
  const { session, stage, board, commands, games, links } = services;
  const rows = layout?.split('-');
  if (rows) session.start({ ...fieldOf(rows), layout: rows });
  const newGame$ = commands.on('new-game').pipe(map(() => games.nextSetup()));
  const pauseOrResume$ = commands.on('pause');
  mounted.add(mountServices(services));
  const feature = bindAll(mount(services));
  mounted.add(feature);
  mounted.add(mountGame({ session, board, scene$: stage.scene$, newGame$, pauseOrResume$ }));
  mounted.add(links.follow());
  await settle();

  return Object.assign(new Player(), {
    services,
    async play(...moves) {
      for (const move of moves) stage.play(move);
      await settle();
    },
    /** Unmounts, and lists whatever is left behind. */
    async unmount() {
      feature.unsubscribe();
      mounted.unsubscribe();
      await settle();
      vi.advanceTimersByTime(0);
      return leaks();
    },
  });
}
