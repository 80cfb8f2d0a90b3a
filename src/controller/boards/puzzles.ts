// The boards that arrive as text. Their readers are loaded only when one does.
import type { Puzzle } from '../../model/formats/mines.ts';
import { readShareCode } from '../../model/formats/share-code.ts';
import { readGameId } from '../../model/formats/tatham.ts';

export function puzzleInLink(link: URLSearchParams): Puzzle {
  const id = link.get('id');
  return id === null ? readShareCode(link.get('board') ?? '') : readGameId(id);
}

/** Takes a game ID, a link of ours, or a link to Simon Tatham's page, whose fragment is the ID. */
export function puzzleInText(text: string): Puzzle {
  const fragment = /^\s*https?:[^#]*#(.*)/is.exec(text)?.[1] ?? text;
  const isOurs = /^(id|board)=/.test(fragment);
  return puzzleInLink(new URLSearchParams(isOurs ? fragment : `id=${fragment}`));
}
