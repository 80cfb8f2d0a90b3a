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

/** Loads the format's reader, the first time that one is needed. */
type Read = (bytes: Uint8Array) => Promise<Contents>;

interface BinaryFormat {
  readonly name: string;
  readonly extensions: readonly string[];
  readonly read: Read;
}

/** Most of these have no signature, so the file's name chooses among them. */
const BINARY_FORMATS: readonly BinaryFormat[] = [
  {
    name: 'an Arbiter replay',
    extensions: ['avf'],
    read: async (bytes) => replayOfRecording((await import('./avf.ts')).readAvf(bytes)),
  },
  {
    name: 'a Viennasweeper replay',
    extensions: ['rmv'],
    read: async (bytes) => replayOfRecording((await import('./rmv.ts')).readRmv(bytes)),
  },
  {
    name: 'a Metasweeper replay',
    extensions: ['evf'],
    read: async (bytes) => replayOfRecording((await import('./evf.ts')).readEvf(bytes)),
  },
  {
    name: 'a Minesweeper Clone replay',
    extensions: ['mvf'],
    read: async (bytes) => replayOfRecording((await import('./mvf.ts')).readMvf(bytes)),
  },
  {
    name: 'an MBF board',
    extensions: ['mbf', 'abf'],
    read: async (bytes) => (await import('./mbf.ts')).readMbf(bytes),
  },
];

const readBoard: Read = async (bytes) =>
  (await import('./board-text.ts')).readBoardText(fileText(bytes));

/** Text is known by its content, under any name. */
const TEXT_READERS: Record<TextKind, Read> = {
  rawvf: async (bytes) => replayOfRecording((await import('./rawvf.ts')).readRawvf(bytes)),
  record: async (bytes) => replayOfRecord((await import('./json.ts')).readJson(bytes)),
  'game-id': readBoard,
  link: readBoard,
  pttacg: readBoard,
  'tatham-save': readBoard,
  grid: readBoard,
  hex: readBoard,
  position: refusal(
    'A position holds no mine layout, so it cannot be measured. Drop it on the game to analyse it.',
  ),
  backup: refusal('The file is a backup, not a single game. Drop it on the game to import it.'),
  'web-page': refusal('The file is a web page, not a replay. Its download may have failed.'),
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
export async function readFile(
  name: string,
  bytes: Uint8Array,
): Promise<Contents> {
  checkFileSize(bytes.length);
  if (bytes.length === 0) throw new RangeError('The file is empty.');
  const extension = /\.([^./\\]*)$/.exec(name.trim())?.[1]?.toLowerCase() ?? '';
  const format = BINARY_FORMATS.find(({ extensions }) => extensions.includes(extension));
  try {
    if (format) return await format.read(bytes);
    throw new UnknownFormatError(UNREADABLE.get(extension) ?? NOTHING_FITS);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    if (beginsWith(bytes, 'PK\x03\x04')) {
      throw new UnknownFormatError('The file is a ZIP archive. Unpack it first.');
    }
    const kind = kindOfFile(bytes);
    if (kind) return TEXT_READERS[kind](bytes);
    throw (await misnamingOf(bytes, format)) ?? error;
  }
}

function refusal(reason: string): Read {
  return () => Promise.reject(new UnknownFormatError(reason));
}

/** A file that its own reader refuses may be sound, but of another kind. */
async function misnamingOf(bytes: Uint8Array, tried?: BinaryFormat): Promise<RangeError | null> {
  for (const { name, extensions, read } of BINARY_FORMATS.filter((format) => format !== tried)) {
    if (await read(bytes).catch(() => false)) {
      return new RangeError(
        `The file is misnamed: it is ${name}. End its name in .${extensions[0]}.`,
      );
    }
  }
  return null;
}
