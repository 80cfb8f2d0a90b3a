import { beginsWith } from './bytes.ts';
import { replayOfRecord, replayOfRecording } from './conversion.ts';
import { fileText } from './encoding.ts';
import type { GivenBoard } from './mines.ts';
import type { Replay } from './replay.ts';
import { kindOfText, TELLING_LENGTH, UnknownFormatError, type TextKind } from './text-kind.ts';

const MAX_MEGABYTES = 20;
export const MAX_FILE_BYTES = MAX_MEGABYTES * 2 ** 20;

/** What a file holds: a game, or only a board. */
export type Contents = Replay | GivenBoard;

/** Most of these have no signature, so the file's ending chooses. Each reader loads on demand. */
const BINARY_READERS = {
  avf: async (bytes) => replayOfRecording((await import('./avf.ts')).readAvf(bytes)),
  rmv: async (bytes) => replayOfRecording((await import('./rmv.ts')).readRmv(bytes)),
  evf: async (bytes) => replayOfRecording((await import('./evf.ts')).readEvf(bytes)),
  mvf: async (bytes) => replayOfRecording((await import('./mvf.ts')).readMvf(bytes)),
  mbf: async (bytes) => (await import('./mbf.ts')).readMbf(bytes),
} satisfies Record<string, (bytes: Uint8Array) => Promise<Contents>>;

type BinaryFormat = keyof typeof BINARY_READERS;

const NAMES: Record<BinaryFormat, string> = {
  avf: 'an Arbiter replay',
  rmv: 'a Viennasweeper replay',
  evf: 'a Metasweeper replay',
  mvf: 'a Minesweeper Clone replay',
  mbf: 'an MBF board',
};
const BINARY_FORMATS = Object.keys(NAMES) as BinaryFormat[];

const NO_GAME: Partial<Record<TextKind, string>> = {
  position:
    'A position holds no mine layout, so it cannot be measured. Drop it on the game to analyse it.',
  backup: 'The file is a backup, not a single game. Drop it on the game to import it.',
  course: 'The file is an assignment or a hand-in. Drop it on the game to open it.',
  'web-page': 'The file is a web page, not a replay. Its download may have failed.',
};

const UNREADABLE = new Map([
  ['mvr', 'Minesweeper X encrypts its .mvr replays, so they cannot be read.'],
  ['evfs', 'An .evfs file is a set of Metasweeper replays. Save one game of it as .evf.'],
  ['mgb', 'An .mgb file is a Minegauler board, which cannot be read.'],
]);

const NOTHING_FITS =
  'It is not a replay or a board in any known format. These open: .avf, .rmv, .evf, .mvf, .rawvf, .mbf, .abf, our own .json, a board as a game ID, link, PTTACG string, grid or Tatham save, and a position as .mine or rows of numbers and covered cells.';

/** Call this with a file's size before loading it. */
export function checkFileSize(size: number): void {
  if (size > MAX_FILE_BYTES) {
    throw new RangeError(`The file is too large: the limit is ${MAX_MEGABYTES} MB.`);
  }
}

/** What kind of text a file is, if it is one that we know. The file's start is enough. */
export function kindOfFile(bytes: Uint8Array): TextKind | undefined {
  return kindOfText(fileText(bytes.subarray(0, TELLING_LENGTH)));
}

/** Reads a replay or a board. */
export async function readFile(name: string, bytes: Uint8Array): Promise<Contents> {
  checkFileSize(bytes.length);
  if (bytes.length === 0) throw new RangeError('The file is empty.');
  const extension = /\.([^./\\]*)$/.exec(name.trim())?.[1]?.toLowerCase() ?? '';
  const format = BINARY_FORMATS.find((each) => each === (extension === 'abf' ? 'mbf' : extension));
  try {
    if (format) return await BINARY_READERS[format](bytes);
    throw new UnknownFormatError(UNREADABLE.get(extension) ?? NOTHING_FITS);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    if (beginsWith(bytes, 'PK\x03\x04')) {
      throw new UnknownFormatError('The file is a ZIP archive. Unpack it first.');
    }
    const kind = kindOfFile(bytes);
    if (kind) return readText(kind, bytes);
    throw (await misnamingOf(bytes, format)) ?? error;
  }
}

/** Text is known by its content, under any name. */
async function readText(kind: TextKind, bytes: Uint8Array): Promise<Contents> {
  if (NO_GAME[kind]) throw new UnknownFormatError(NO_GAME[kind]);
  if (kind === 'rawvf') return replayOfRecording((await import('./rawvf.ts')).readRawvf(bytes));
  if (kind === 'record') return replayOfRecord((await import('./json.ts')).readJson(bytes));
  return (await import('./board-text.ts')).readBoardText(fileText(bytes));
}

/** A file that its own reader refuses may be sound, but of another kind. */
async function misnamingOf(bytes: Uint8Array, tried?: BinaryFormat): Promise<RangeError | null> {
  for (const format of BINARY_FORMATS.filter((each) => each !== tried)) {
    if (!(await BINARY_READERS[format](bytes).catch(() => false))) continue;
    return new RangeError(
      `The file is misnamed: it is ${NAMES[format]}. End its name in .${format}.`,
    );
  }
  return null;
}
