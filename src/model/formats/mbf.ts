// MBF and ABF: a mine layout from Minesweeper X or Arbiter.
import { hexToBytes } from '@noble/hashes/utils.js';
import { fieldOf, type Layout } from '../minefield.ts';
import { ByteReader, cutOff, damaged } from './bytes.ts';
import { readBoard, type GivenBoard } from './mines.ts';
export function readMbf(bytes: Uint8Array): GivenBoard {
  const reader = new ByteReader(bytes);
  const layout = readBoard(reader);
  if (reader.remaining > 0) throw damaged('it is longer than its number of mines calls for');
  return { layout, start: null };
}

/** Lists the mines column by column, as Arbiter does. */
export function writeMbf(layout: Layout): Uint8Array<ArrayBuffer> {
  const { columns, rows, mines } = fieldOf(layout);
  const bytes = [columns, rows, mines >> 8, mines & 0xff];
  for (let column = 0; column < columns; column++) {
    for (let row = 0; row < rows; row++) if (layout[row]?.[column] === '*') bytes.push(column, row);
  }
  return Uint8Array.from(bytes);
}

/** Some web tools pass the bytes around as text, such as `03 02 00 02`. */
export function readHexMbf(text: string): GivenBoard {
  const digits = text.replace(/\s+/g, '');
  if (/[^\da-f]/i.test(digits)) throw damaged('it holds more than hexadecimal digits');
  if (digits.length % 2 === 1) throw cutOff();
  return readMbf(hexToBytes(digits));
}
