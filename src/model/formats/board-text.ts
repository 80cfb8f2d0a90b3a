import type { GivenBoard } from './mines.ts';
import { readShareCode } from './share-code.ts';
import { readGameId } from './tatham.ts';

/** A game ID, a link of ours, or a link to Simon Tatham's page, whose fragment is the ID. */
export function readBoardText(text: string): GivenBoard {
  const fragment = /^\s*https?:[^#]*#(.*)/is.exec(text)?.[1] ?? text.trim();
  const [, key, escaped = ''] = /^(?:(id|board)=)?([^&]*)/.exec(fragment) ?? [];
  const value = escaped.replace(/%([\da-f]{2})/gi, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
  return key === 'board' ? readShareCode(value) : readGameId(value);
}
