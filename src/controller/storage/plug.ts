import { fromEvent, map, merge, startWith, take, timer } from 'rxjs';
import { savesOf } from '../../model/archive/saves.ts';
import type { App } from '../app/app.ts';
import { Journal, pocketedStates } from './journal.ts';
import { keepPreferences } from './preferences.ts';

/** How long the first board may wait for a stored game. */
const PATIENCE_MS = 1000;
/** With nothing to resume, the shelves are not needed until there is a move to keep. */
const AFTER_FIRST_LOAD_MS = 800;

/** Resolves when the first board can be shown: at once, unless there may be a game to resume. */
export function plugIn(app: App): Promise<void> {
  keepPreferences(app.settings);
  app.game.newGame(app.settings.values.board);
  const start = { game: app.session.game, hasLink: location.hash !== '' };

  const journal = new Journal();
  const presence$ = merge(fromEvent(window, 'pagehide'), fromEvent(window, 'pageshow')).pipe(
    map(({ type }) => (type === 'pagehide' ? 'left' : 'open')),
    startWith('open' as const),
  );
  savesOf(app.session.game$, presence$).subscribe(([game, state]) => journal.write(game, state));

  return new Promise((showBoard) => {
    const load = (): void =>
      app.lazily(import('./keeper.ts'), ({ keep }) => keep(app, journal, start, showBoard));
    if (pocketedStates().some((state) => state !== 'closed')) {
      setTimeout(showBoard, PATIENCE_MS);
      load();
    } else {
      showBoard();
      merge(timer(AFTER_FIRST_LOAD_MS), app.session.turn$).pipe(take(1)).subscribe(load);
    }
  });
}
