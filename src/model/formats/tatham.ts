// A game ID from Simon Tatham's Mines, such as 9x9:4,4,m300587c8bf4dc7e0d8d12.
import { hexToBytes } from '@noble/hashes/utils.js';
import { indexOf, type Size } from '../grid.ts';
import { fieldOf } from '../minefield.ts';
import { unmask } from './mask.ts';
import { checkField, startProblem, unpackLayout, type GivenBoard } from './mines.ts';

const PARAMETERS = /^(\d+)(?:x(\d+))?(?:n\d+)?a?([:#])/;
const DESCRIPTION = /^(?:(\d+),(\d+),)?([um]?)([\da-f]*)$/;
/** The largest board takes 2,500 digits. */
const LONGEST_ID = 10_000;
const COPY_AGAIN = 'In Mines, open a cell and then copy the game ID, the one with a colon.';

export function readGameId(text: string): GivenBoard {
  if (text.trim().length > LONGEST_ID) throw invalid('it is longer than any board calls for');
  // Mail and chat wrap long lines, so spaces and line breaks may be anywhere.
  const id = text.replace(/\s+/g, '').toLowerCase();
  const [parameters, columns, rows = columns, separator] = PARAMETERS.exec(id) ?? [];
  if (!parameters) throw invalid('it should look like 9x9:4,4,m300587c8bf4dc7e0d8d12');

  const description = id.slice(parameters.length);
  if (separator === '#') {
    throw new RangeError(`This is a random seed, which holds no mine layout. ${COPY_AGAIN}`);
  }
  if (description.startsWith('r')) {
    throw new RangeError(
      `This ID was copied before the first click, so it holds no mine layout. ${COPY_AGAIN}`,
    );
  }
  const size = { columns: Number(columns), rows: Number(rows) };
  checkField({ ...size, mines: 0 });
  return readDescription(description, size);
}

function readDescription(description: string, size: Size): GivenBoard {
  const [, column, row, form, hex] = DESCRIPTION.exec(description) ?? [];
  if (hex === undefined) throw invalid('its layout is not in hexadecimal digits');
  const digits = Math.ceil((size.columns * size.rows) / 4);
  if (hex.length !== digits) {
    const fault = hex.length < digits ? 'cut off' : 'too long';
    throw invalid(`it is ${fault}, with ${hex.length} digits where the board needs ${digits}`);
  }

  const bytes = hexToBytes(digits % 2 === 1 ? `${hex}0` : hex);
  const layout = unpackLayout(size, form === 'm' ? unmask(bytes, size) : bytes);
  checkField(fieldOf(layout));
  if (column === undefined) return { layout, start: null };

  const start = { column: Number(column), row: Number(row) };
  const problem = startProblem(size, layout, start);
  if (problem) throw invalid(problem);
  return { layout, start: indexOf(size, start) };
}

function invalid(reason: string): RangeError {
  return new RangeError(`This is not a valid game ID: ${reason}.`);
}
