import { readGrid } from './grid.ts';
import { readHexMbf } from './mbf.ts';
import type { GivenBoard } from './mines.ts';
import { readPttacg } from './pttacg.ts';
import { readShareCode } from './share-code.ts';
import { readTathamSave } from './tatham-save.ts';
import { readGameId } from './tatham.ts';
import { kindOfText, UnknownFormatError, type TextKind } from './text-kind.ts';

const READERS: Partial<Record<TextKind, (text: string) => GivenBoard>> = {
  'game-id': readLink,
  link: readLink,
  pttacg: readPttacg,
  'tatham-save': readTathamSave,
  grid: readGrid,
  hex: readHexMbf,
};

/** A board in any of the forms in which it is passed around as text. */
export function readBoardText(text: string): GivenBoard {
  const kind = kindOfText(text);
  const read = kind && READERS[kind];
  if (read) return read(text.trim());
  throw new UnknownFormatError(
    'No board was found in the text. It can be a game ID, a link that holds the mines, a PTTACG string, rows of "*" and ".", or a position as rows of numbers and covered cells.',
  );
}

/** A link of ours, or a game ID: bare, or as the fragment of a link to Simon Tatham's page. */
function readLink(text: string): GivenBoard {
  const [, key, ours] = /(?:^|[#&])(id|board|layout)=([^&]*)/i.exec(text) ?? [];
  const escaped = ours ?? text.replace(/^(?!\d[\dxna]*#)[^#]*#/i, '');
  const value = escaped.replace(/%([\da-f]{2})/gi, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
  switch (key?.toLowerCase()) {
    case 'board':
      return readShareCode(value);
    case 'layout':
      return readGrid(value.replace(/\s+/g, '').replaceAll('-', '\n'));
    default:
      return readGameId(value);
  }
}
