import type { Puzzle } from '../../model/formats/mines.ts';
import { readShareCode } from '../../model/formats/share-code.ts';
import { readGameId } from '../../model/formats/tatham.ts';
import { fieldOf } from '../../model/minefield.ts';
import { setupOf } from '../../model/settings/settings.ts';
import type { App } from '../app/app.ts';
import { openStart } from '../boards/starts.ts';

/** Starts a given board, with its starting cell open. Its layout is known, so it is practice. */
export function startPuzzle({ session, settings }: App, { layout, start }: Puzzle): void {
  const { rules } = setupOf({ ...settings.values, mode: 'classic' });
  session.start({ ...fieldOf(layout), layout, rules, practice: true });
  if (start !== null) openStart(session.game, start);
}

export function startFromLink(app: App, link: URLSearchParams): void {
  const id = link.get('id');
  startPuzzle(app, id === null ? readShareCode(link.get('board') ?? '') : readGameId(id));
}

/** Takes a game ID, a link of ours, or a link to Simon Tatham's page, whose fragment is the ID. */
export function startFromText(app: App, text: string): void {
  const fragment = /^\s*https?:[^#]*#(.*)/is.exec(text)?.[1] ?? text;
  const isOurs = /^(id|board)=/.test(fragment);
  startFromLink(app, new URLSearchParams(isOurs ? fragment : `id=${fragment}`));
}
