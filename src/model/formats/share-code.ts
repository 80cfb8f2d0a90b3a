// The code in a shared link: version.columnsxrows.start.layout.mines,
// as in 1.9x9.40.MAWHyL9Nx-DY0QA.10.
// Links last for ever, so a change to any of this needs a new version beside the old one.
import { pointOf } from '../grid.ts';
import { fieldOf } from '../minefield.ts';
import { ascii } from './bytes.ts';
import { mask, unmask } from './mask.ts';
import {
  checkField,
  packedLength,
  packLayout,
  startProblem,
  unpackLayout,
  type GivenBoard,
} from './mines.ts';

// Browsers and Node both have these, but the model is compiled with the types of neither.
declare function atob(base64: string): string;
declare function btoa(bytes: string): string;

const CODE = /^1\.(\d+)x(\d+)\.(\d+|-)\.([\w-]+)\.(\d+)$/;

/** The mine count comes last, where it shows a cut, and where no chat takes it for punctuation. */
export function writeShareCode({ layout, start }: GivenBoard): string {
  const field = fieldOf(layout);
  const base64 = btoa(String.fromCharCode(...mask(packLayout(layout), field)));
  const mines = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return [1, `${field.columns}x${field.rows}`, start ?? '-', mines, field.mines].join('.');
}

export function readShareCode(text: string): GivenBoard {
  const code = text.replace(/\s+/g, '');
  if (Number.parseInt(code) > 1) {
    throw new RangeError('This link comes from a newer Marblesweeper. Reload to update.');
  }
  const [, columns, rows, startText, base64, mines] = CODE.exec(code) ?? [];
  if (!base64) throw broken();
  const field = { columns: Number(columns), rows: Number(rows), mines: Number(mines) };
  checkField(field);
  if (base64.length !== Math.ceil((packedLength(field) * 4) / 3)) throw broken();

  const masked = Uint8Array.from(atob(base64.replaceAll('-', '+').replaceAll('_', '/')), ascii);
  const layout = unpackLayout(field, unmask(masked, field));
  const start = startText === '-' ? null : Number(startText);
  const isBadStart = start !== null && startProblem(field, layout, pointOf(field, start));
  if (isBadStart || fieldOf(layout).mines !== field.mines) throw broken();
  return { layout, start };
}

function broken(): RangeError {
  return new RangeError('This link is cut off or mistyped. Copy the whole of it again.');
}
