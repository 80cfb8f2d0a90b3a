import { BOARD_KEYS, parseBoardLink, type BoardLink } from '../../model/links/board-link.ts';
import { PRESETS } from '../../model/boards/presets.ts';
import { seededRandom } from '../../model/random.ts';
import { setupOf } from '../../model/settings/settings.ts';
import { gameIdsPasted } from '../../view/boards/paste.ts';
import { PresetsView } from '../../view/boards/presets.ts';
import type { App } from '../app/app.ts';
import { keepStarts, startPuzzle } from './starts.ts';

/** The ways to choose a board: the presets, the chooser, links and pasted game IDs. */
export function plugIn(app: App): void {
  const presets = new PresetsView();
  app.session.scene$.subscribe(({ field }) => presets.show(field));
  presets.chosen$.subscribe((id) => app.game.newGame(PRESETS[id]));
  presets.other$.subscribe(() => {
    app.lazily(import('../../view/boards/chooser.ts'), ({ openChooser }) => {
      openChooser(app.session.game.field).subscribe((choice) => {
        if ('layout' in choice) startPuzzle(app, choice);
        else app.game.newGame(choice);
      });
    });
  });
  gameIdsPasted().subscribe((text) => {
    app.lazily(import('./given.ts'), ({ openPasted }) => openPasted(app, text));
  });
  keepStarts(app);

  for (const key of ['id', 'board']) {
    app.links.on(key, async (link) => {
      const { readBoardText } = await import('../../model/formats/board-text.ts');
      startPuzzle(app, readBoardText(`${key}=${link.get(key)}`));
    });
  }
  for (const key of BOARD_KEYS) {
    app.links.on(key, (link) => start(app, parseBoardLink(Object.fromEntries(link))));
  }
}

function start({ settings, session }: App, { board, mode, layout, seed }: BoardLink): void {
  settings.change({ board, mode });
  const practice = layout !== undefined || seed !== undefined;
  const random = seed === undefined ? undefined : seededRandom(seed);
  session.start({ ...setupOf(settings.values), layout, practice }, random);
}
