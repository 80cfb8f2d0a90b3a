import { startOf } from '../../model/boards/start.ts';
import type { Puzzle } from '../../model/formats/mines.ts';
import { fieldOf } from '../../model/minefield.ts';
import type { GameRecord } from '../../model/record.ts';
import { setupOf } from '../../model/settings/settings.ts';
import type { App } from '../app/app.ts';

/** The last board that came with a starting cell. It may be solvable from no other. */
let given: { mines: string; start: number } | null = null;

export function rememberStart({ layout }: Pick<GameRecord, 'layout'>, start: number | null): void {
  given = layout && start !== null ? { mines: layout.join(), start } : null;
}

/** The starting cell that came with these mines, if one did. */
export function givenStart({ layout }: GameRecord): number | undefined {
  return given && given.mines === layout?.join() ? given.start : undefined;
}

/** Starts a given board, with its starting cell open. Its layout is known, so it is practice. */
export function startPuzzle({ session, settings }: App, { layout, start }: Puzzle): void {
  const { rules } = setupOf({ ...settings.values, mode: 'classic' });
  rememberStart({ layout }, start);
  session.start({ ...fieldOf(layout), layout, rules, practice: true });
  if (start !== null) session.play({ kind: 'reveal', cell: start });
}

/** Has a retry begin where a no-guess or a shared board began. */
export function keepStarts(app: App): void {
  app.game.retried$.subscribe(({ mode, record }) => {
    if (mode === 'no-guess') rememberStart(record, startOf(record));
    const start = givenStart(record);
    if (start !== undefined) app.session.play({ kind: 'reveal', cell: start });
  });
}
