import { readBoardText } from '../../model/formats/board-text.ts';
import type { Puzzle } from '../../model/formats/mines.ts';
import { confirmDialog } from '../../view/dialogs/dialog.ts';
import type { App } from '../app/app.ts';
import { startPuzzle } from './starts.ts';

/** Starts a board that was dropped or pasted, which is easily done by mistake. `name` says which. */
export async function openBoard(app: App, puzzle: Puzzle, name: string): Promise<void> {
  const warning = 'Opening this board abandons the ranked game that you are playing.';
  if (app.isRankRunning && !(await confirmDialog('Leave your game?', warning, 'Open it'))) return;
  startPuzzle(app, puzzle);
  const risk =
    puzzle.start === null ? ' It has no starting cell, so the first click can lose.' : '';
  app.messages.say(`Opened ${name}, as practice.${risk}`);
}

export function openPasted(app: App, text: string): Promise<void> {
  return openBoard(app, readBoardText(text), 'the pasted board');
}
