// The page's composition root: it builds the core, and plugs each capability into it.
// A plug is tiny. It binds its buttons and links, and loads the rest when that is asked for.
import { App } from './controller/app/app.ts';
import { plugIn as page } from './controller/app/page.ts';
import { plugIn as boards } from './controller/boards/plug.ts';
import { plugIn as help } from './controller/help/plug.ts';
import { plugIn as keyboard } from './controller/input/keyboard.ts';
import { plugIn as inspector } from './controller/inspector/plug.ts';
import { plugIn as lessons } from './controller/lessons/plug.ts';
import { plugIn as offline } from './controller/offline/plug.ts';
import { plugIn as ranking } from './controller/ranking/plug.ts';
import { plugIn as replays } from './controller/replay/plug.ts';
import { plugIn as scores } from './controller/scores/plug.ts';
import { plugIn as settings } from './controller/settings/plug.ts';
import { plugIn as solver } from './controller/solver/plug.ts';
import { plugIn as sound } from './controller/sound/plug.ts';
import { plugIn as speech } from './controller/speech/plug.ts';
import { plugIn as storage } from './controller/storage/plug.ts';
import { plugIn as zoom } from './controller/zoom/plug.ts';

const app = new App({ now: () => performance.now(), random: Math.random });

const forPlaying = [page, keyboard, speech, sound, zoom, help, settings, offline];
const aroundTheGame = [scores, solver, inspector, lessons, replays, ranking, boards];
for (const plugIn of [...forPlaying, ...aroundTheGame]) plugIn(app);

// The stored game comes back first, so that a bad link leaves it untouched.
void storage(app).then(() => {
  app.links.follow();
  app.game.showBoard();
});
