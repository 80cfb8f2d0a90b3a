import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap, parseArgs } from 'node:util';
import { checkFileSize, MAX_FILE_BYTES, readFile, type Contents } from '../model/formats/file.ts';
import type { NameHints } from '../model/formats/names.ts';
import { UnknownFormatError } from '../model/formats/text-kind.ts';
import { decoded, printable } from '../model/formats/text.ts';
import { analysisOf } from '../model/replay/analysis.ts';
import { filesOf } from './analyse-files.ts';
import { tableOf, type Row } from './analyse-table.ts';

const USAGE = `Usage: marblesweeper analyse FILE... [--json] [--encoding NAME]

Measures replays (.avf, .rmv, .evf, .mvf, .rawvf, .json) and boards (.mbf, .abf, text).
A FILE may be a folder, or have the wildcards * and ?.
  --json            print one JSON object to a line, in the order of the files, instead of a table
  --encoding NAME   the code page of names that are not in UTF-8, such as windows-1251 or shift_jis`;

const OPTIONS = {
  json: { type: 'boolean' },
  encoding: { type: 'string' },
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
  const { json = false, encoding } = values;
  if (encoding !== undefined && decoded(new Uint8Array(), encoding) === null) {
    return misuse(`There is no encoding "${printable(encoding)}".`);
  }
  const languages = [new Intl.DateTimeFormat().resolvedOptions().locale];
  return report(positionals, json, { encoding, languages });
}

function misuse(cause: string): number {
  console.error(`${cause}\n${USAGE}`);
  return 2;
}

async function report(args: string[], asJson: boolean, hints: NameHints): Promise<number> {
  const rows: Row[] = [];
  let status = 0;
  const fail = (file: string, error: unknown): void => {
    console.error(`${printable(file)}: ${causeOf(error)}`);
    status = 1;
  };
  for (const argument of args) {
    try {
      for await (const row of rowsOf(argument, hints, fail)) {
        // A file that was not named itself cannot be told by its place in the output.
        const name = row.file === argument ? {} : { file: row.file };
        if (asJson) console.log(JSON.stringify({ ...name, ...row.analysis }));
        else rows.push(row);
      }
    } catch (error) {
      fail(argument, error);
    }
  }
  if (rows.length > 0) console.log(tableOf(rows));
  return status;
}

async function* rowsOf(
  argument: string,
  hints: NameHints,
  fail: (file: string, error: unknown) => void,
): AsyncGenerator<Row> {
  const files = await filesOf(argument);
  let passedOver = 0;
  for (const { file, isFromFolder } of files) {
    try {
      const contents = await load(file, hints);
      const player = 'player' in contents ? contents.player : '';
      yield { file, analysis: analysisOf(contents), player };
    } catch (error) {
      const isOtherText = error instanceof UnknownFormatError && /\.(json|txt|sav)$/i.test(file);
      if (isFromFolder && isOtherText) passedOver++;
      else fail(file, error);
    }
  }
  if (passedOver === files.length) throw new RangeError('The folder holds no replay or board.');
}

async function load(file: string, hints: NameHints): Promise<Contents> {
  checkFileSize((await stat(file)).size);
  // A pipe states no size, so reading stops one byte past the limit.
  return readFile(file, await buffer(createReadStream(file, { end: MAX_FILE_BYTES })), hints);
}

function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  const systemCause = getSystemErrorMap().get(errno)?.[1];
  return systemCause ? `Cannot be read: ${systemCause}.` : printable(message);
}
