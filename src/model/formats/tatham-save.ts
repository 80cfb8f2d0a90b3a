// A game saved by Simon Tatham's Mines. Its moves have no times, so only the board is read.
import { cutOff } from './bytes.ts';
import type { GivenBoard } from './mines.ts';
import { readGameId } from './tatham.ts';
import { label } from './text.ts';

export function readTathamSave(text: string): GivenBoard {
  const game = valueOf('GAME', text);
  if (game !== 'Mines') {
    throw new RangeError(`This is a save of the puzzle "${label(game)}", not of Mines.`);
  }
  const description = valueOf('DESC', text);
  if (description.startsWith('r')) {
    throw new RangeError('This game was saved before the first click, so it holds no mine layout.');
  }
  return readGameId(`${valueOf('CPARAMS', text)}:${description}`);
}

/** A record is a padded key, the length of its value, and the value: `GAME    :5:Mines`. */
function valueOf(key: string, text: string): string {
  const record = new RegExp(`^[ \\t]*${key}[ \\t]*:(\\d+):(.*)`, 'm');
  const [, length, value] = record.exec(text) ?? [];
  if (value === undefined || value.length < Number(length)) throw cutOff();
  return value.trim();
}
