import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap, parseArgs } from 'node:util';
import { normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { isGarbled } from '../model/formats/encoding.ts';
import { checkFileSize, MAX_FILE_BYTES, readFile } from '../model/formats/file.ts';
import { UnknownFormatError } from '../model/formats/text-kind.ts';
import { printable } from '../model/formats/text.ts';
import { analysisOf } from '../model/replay/analysis.ts';
import { filesOf } from './analyse-files.ts';
import { tableOf, type Row } from './analyse-table.ts';

const USAGE = `Usage: marblesweeper analyse FILE... [--json] [--encoding NAME]

Measures replays (.avf, .rmv, .evf, .mvf, .rawvf, .json) and boards (.mbf, .abf, text).
A FILE may be a folder, or have the wildcards * and ?.
  --json            print one JSON object to a line, in the order of the files, instead of a table
  --encoding NAME   the code page of names whose file states none, such as gb18030 (default: utf-8)`;

const GARBLED =
  'A name with "�" is in an older code page. Choose one with --encoding, such as windows-1252, windows-1251 or gb18030.';

const OPTIONS = {
  json: { type: 'boolean', default: false },
  encoding: { type: 'string', default: 'utf-8' },
  help: { type: 'boolean', short: 'h' },
} as const;

/** Runs `marblesweeper analyse`, and gives its exit status: 1 for a bad file, 2 for bad usage. */
export async function analyse(args: string[]): Promise<number> {
  let parsed;
  try {
    parsed = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    return misuse(causeOf(error));
  }
  const { values, positionals } = parsed;
  if (values.help) {
    console.log(USAGE);
    return 0;
  }
  if (positionals.length === 0) return misuse('Name a file.');
  const { json, encoding } = values;
  if (!normalizeEncoding(encoding)) return misuse(`There is no encoding "${printable(encoding)}".`);
  return report(positionals, json, encoding);
}

function misuse(cause: string): number {
  console.error(`${cause}\n${USAGE}`);
  return 2;
}

async function report(args: string[], asJson: boolean, encoding: string): Promise<number> {
  const rows: Row[] = [];
  let status = 0;
  const fail = (file: string, error: unknown): void => {
    console.error(`${printable(file)}: ${causeOf(error)}`);
    status = 1;
  };
  for (const argument of args) {
    const files = await filesOf(argument).catch((error) => fail(argument, error));
    if (!files) continue;
    let passedOver = 0;
    for (const { file, isFromFolder } of files) {
      try {
        const row = await rowOf(file, encoding);
        // A file that was not named itself cannot be told by its place in the output.
        const name = file === argument ? {} : { file };
        if (asJson) console.log(JSON.stringify({ ...name, ...row.analysis }));
        else rows.push(row);
      } catch (error) {
        const isOtherText = error instanceof UnknownFormatError && /\.(json|txt|sav)$/i.test(file);
        if (isFromFolder && isOtherText) passedOver++;
        else fail(file, error);
      }
    }
    if (passedOver === files.length)
      fail(argument, new Error('The folder holds no replay or board.'));
  }
  if (rows.length > 0) console.log(tableOf(rows));
  if (rows.some(({ player }) => isGarbled(player))) console.error(GARBLED);
  return status;
}

async function rowOf(file: string, encoding: string): Promise<Row> {
  checkFileSize((await stat(file)).size);
  // A pipe states no size, so reading stops one byte past the limit.
  const bytes = await buffer(createReadStream(file, { end: MAX_FILE_BYTES }));
  const contents = await readFile(file, bytes);
  const player = 'player' in contents ? contents.player(encoding) : '';
  return { file, analysis: analysisOf(contents), player };
}

function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  const systemCause = getSystemErrorMap().get(errno)?.[1];
  return systemCause ? `Cannot be read: ${systemCause}.` : printable(message);
}
