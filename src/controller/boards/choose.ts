import { openChooser } from '../../view/boards/chooser.ts';
import type { App } from '../app/app.ts';
import { puzzleInText } from './puzzles.ts';
import { startPuzzle } from './starts.ts';

/** Opens the dialog "Boards", and starts whatever is chosen there. */
export function choose(app: App): void {
  openChooser(app.session.game.field, puzzleInText).subscribe((choice) => {
    if ('layout' in choice) startPuzzle(app, choice);
    else app.game.newGame(choice);
  });
}
