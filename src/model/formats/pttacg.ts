// A board as ZiNi calculators exchange it, such as b=53&m=g01, bare or in the query of any link.
import type { Size } from '../grid.ts';
import { fieldOf, layoutOf } from '../minefield.ts';
import { checkField, type GivenBoard } from './mines.ts';

const LEVELS: Partial<Record<string, Size>> = {
  1: { columns: 9, rows: 9 },
  2: { columns: 16, rows: 16 },
  3: { columns: 30, rows: 16 },
};
/** The digits are in base 32. */
const CELLS_A_DIGIT = 5;

export function readPttacg(text: string): GivenBoard {
  // Mail and chat wrap long lines, so spaces and line breaks may be anywhere.
  const query = text.replace(/\s+/g, '');
  const size = sizeOf(/(?:^|[?&])b=(\d+)/i.exec(query)?.[1] ?? '');
  checkField({ ...size, mines: 0 });

  // A board with no mines may leave them out.
  const needed = Math.ceil((size.columns * size.rows) / CELLS_A_DIGIT);
  const digits = /(?:^|[?&])m=([^&#]*)/i.exec(query)?.[1] ?? '0'.repeat(needed);
  if (/[^\da-v]/i.test(digits)) throw invalid('its mines are not in the digits 0 to 9 and a to v');
  if (digits.length !== needed) {
    const fault = digits.length < needed ? 'cut off' : 'too long';
    throw invalid(`it is ${fault}, with ${digits.length} digits where the board needs ${needed}`);
  }
  const bits = digits.replace(/./g, (digit) =>
    Number.parseInt(digit, 32).toString(2).padStart(CELLS_A_DIGIT, '0'),
  );
  const layout = layoutOf(size, (index) => bits[index] === '1');
  checkField(fieldOf(layout));
  return { layout, start: null };
}

/** One digit is a level. Otherwise the first half is the columns, so 4005 is 40 × 5. */
function sizeOf(digits: string): Size {
  const half = Math.floor(digits.length / 2);
  const size =
    half > 0
      ? { columns: Number(digits.slice(0, half)), rows: Number(digits.slice(half)) }
      : LEVELS[digits];
  if (!size) throw invalid(`there is no size ${digits}`);
  return size;
}

function invalid(reason: string): RangeError {
  return new RangeError(`This is not a valid PTTACG string: ${reason}.`);
}
