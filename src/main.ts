// The page's composition root: it builds the core, and plugs each capability into it.
// A plug is tiny. It binds its buttons and links, and loads the rest when that is asked for.
import { App } from './controller/app/app.ts';
import { plugIn as page } from './controller/app/page.ts';
import { plugIn as boards } from './controller/boards/plug.ts';
import { plugIn as inspector } from './controller/inspector/plug.ts';
import { plugIn as lessons } from './controller/lessons/plug.ts';
import { plugIn as ranking } from './controller/ranking/plug.ts';
import { plugIn as replays } from './controller/replay/plug.ts';
import { plugIn as scores } from './controller/scores/plug.ts';
import { plugIn as settings } from './controller/settings/plug.ts';
import { plugIn as solver } from './controller/solver/plug.ts';
import { plugIn as storage } from './controller/storage/plug.ts';

const app = new App({ now: () => performance.now(), random: Math.random });

for (const plugIn of [
  page,
  scores,
  settings,
  solver,
  inspector,
  lessons,
  replays,
  ranking,
  boards,
]) {
  plugIn(app);
}

// The stored game comes back first, so that a bad link leaves it untouched.
void storage(app).then(() => {
  app.links.follow();
  app.game.showBoard();
});
