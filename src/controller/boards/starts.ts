import { startOf } from '../../model/boards/start.ts';
import type { Puzzle } from '../../model/formats/mines.ts';
import { fieldOf } from '../../model/minefield.ts';
import { setupOf } from '../../model/settings/settings.ts';
import type { App } from '../app/app.ts';

/** The last board that came with a starting cell. It may be solvable from no other. */
let given: Puzzle | null = null;

/** Starts a given board, with its starting cell open. Its layout is known, so it is practice. */
export function startPuzzle({ session, settings }: App, puzzle: Puzzle): void {
  const { layout, start } = puzzle;
  const { rules } = setupOf({ ...settings.values, mode: 'classic' });
  given = puzzle;
  session.start({ ...fieldOf(layout), layout, rules, practice: true });
  if (start !== null) session.play({ kind: 'reveal', cell: start });
}

/** Has a retry begin where a no-guess or a shared board began. */
export function keepStarts(app: App): void {
  app.game.retried$.subscribe(({ mode, record }) => {
    if (mode === 'no-guess' && record.layout)
      given = { layout: record.layout, start: startOf(record) };
    if (!given || given.start === null || given.layout.join() !== record.layout?.join()) return;
    app.session.play({ kind: 'reveal', cell: given.start });
  });
}
