import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap, parseArgs } from 'node:util';
import { checkFileSize, MAX_FILE_BYTES, readFile, type Contents } from '../model/formats/file.ts';
import { printable } from '../model/formats/text.ts';
import { analysisOf } from '../model/replay/analysis.ts';
import { tableOf, type Row } from './analyse-table.ts';

const USAGE = `Usage: marblesweeper analyse FILE... [--json]

Measures replays (.avf, .rmv, .evf, .mvf, .rawvf, .json) and boards (.mbf, .abf).
  --json   print one JSON object to a line, in the order of the files, instead of a table`;

const OPTIONS = { json: { type: 'boolean' }, help: { type: 'boolean', short: 'h' } } as const;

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
  return positionals.length > 0 ? report(positionals, values.json) : misuse('Name a file.');
}

function misuse(cause: string): number {
  console.error(`${cause}\n${USAGE}`);
  return 2;
}

async function report(files: string[], asJson = false): Promise<number> {
  const rows: Row[] = [];
  let status = 0;
  for (const file of files) {
    try {
      const contents = await load(file);
      const analysis = analysisOf(contents);
      if (asJson) console.log(JSON.stringify(analysis));
      else rows.push({ file, analysis, player: 'player' in contents ? contents.player : '' });
    } catch (error) {
      console.error(`${printable(file)}: ${causeOf(error)}`);
      status = 1;
    }
  }
  if (rows.length > 0) console.log(tableOf(rows));
  return status;
}

async function load(file: string): Promise<Contents> {
  const facts = await stat(file);
  if (facts.isDirectory()) throw new RangeError('This is a folder. Name the files in it.');
  checkFileSize(facts.size);
  // A pipe states no size, so reading stops one byte past the limit.
  return readFile(file, await buffer(createReadStream(file, { end: MAX_FILE_BYTES })));
}

function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  const systemCause = getSystemErrorMap().get(errno)?.[1];
  return systemCause ? `Cannot be read: ${systemCause}.` : printable(message);
}
