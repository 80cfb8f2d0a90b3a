import { replayOfRecord, replayOfRecording } from './conversion.ts';
import type { Replay } from './replay.ts';
import { beginsWith } from './bytes.ts';
import type { GivenBoard } from './mines.ts';
import { fileText } from './text.ts';

const MAX_MEGABYTES = 20;
export const MAX_FILE_BYTES = MAX_MEGABYTES * 2 ** 20;

/** What a file holds: a game, or only a board. */
export type Contents = Replay | GivenBoard;

interface Format {
  readonly name: string;
  readonly extensions: readonly string[];
  /** Loads the format's reader, the first time that one is needed. */
  readonly read: (bytes: Uint8Array) => Promise<Contents>;
}

const RAWVF: Format = {
  name: 'a RAWVF replay',
  extensions: ['rawvf'],
  read: async (bytes) => replayOfRecording((await import('./rawvf.ts')).readRawvf(bytes)),
};
const MBF: Format = {
  name: 'an MBF board',
  extensions: ['mbf', 'abf'],
  read: async (bytes) => (await import('./mbf.ts')).readMbf(bytes),
};
const RECORD: Format = {
  name: 'a Marblesweeper record',
  extensions: ['json'],
  read: async (bytes) => replayOfRecord((await import('./json.ts')).readJson(bytes)),
};
const GAME_ID: Format = {
  name: 'a game ID',
  extensions: ['txt'],
  read: async (bytes) => (await import('./board-text.ts')).readBoardText(fileText(bytes)),
};
const FORMATS: readonly Format[] = [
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
  RAWVF,
  MBF,
  RECORD,
  GAME_ID,
];

const UNREADABLE = new Map([
  ['mvr', 'Minesweeper X encrypts its .mvr replays, so they cannot be read.'],
  ['mine', 'A .mine file shows a position but holds no mine layout, so it cannot be played.'],
]);

/** Call this with a file's size before loading it. */
export function checkFileSize(size: number): void {
  if (size > MAX_FILE_BYTES) {
    throw new RangeError(`The file is too large: the limit is ${MAX_MEGABYTES} MB.`);
  }
}

/** Reads a replay or a board. Most formats have no signature, so the name chooses the reader. */
export async function readFile(name: string, bytes: Uint8Array): Promise<Contents> {
  checkFileSize(bytes.length);
  if (bytes.length === 0) throw new RangeError('The file is empty.');
  const extension = /\.([^./\\]*)$/.exec(name.trim())?.[1]?.toLowerCase() ?? '';
  const format = extension === 'txt' ? formatOfText(fileText(bytes)) : formatOf(extension);
  try {
    if (format) return await format.read(bytes);
    const known = FORMATS.flatMap(({ extensions }) => extensions).join(', .');
    throw new RangeError(
      UNREADABLE.get(extension) ?? `Unknown type of file. These open: .${known}.`,
    );
  } catch (error) {
    const misnaming = error instanceof RangeError && (await misnamingOf(bytes, format));
    throw misnaming ? new RangeError(misnaming) : error;
  }
}

function formatOf(extension: string): Format | undefined {
  return FORMATS.find(({ extensions }) => extensions.includes(extension));
}

/** Editors and browsers give any text the ending ".txt". */
function formatOfText(text: string): Format {
  const start = text.trimStart().slice(0, 100);
  if (start.startsWith('{')) return RECORD;
  if (/^[\da-f]{2}\s+[\da-f]{2}\s/i.test(start)) return MBF;
  return /^(\d|https?:|id=|board=)/i.test(start) ? GAME_ID : RAWVF;
}

/** A file that its own reader refuses may be sound, but of another kind. */
async function misnamingOf(bytes: Uint8Array, tried?: Format): Promise<string | null> {
  if (beginsWith(bytes, 'PK\x03\x04')) return 'The file is a ZIP archive. Unpack it first.';
  if (/^\s*<(!doctype html|html)/i.test(fileText(bytes.subarray(0, 100)))) {
    return 'The file is a web page, not a replay. Its download may have failed.';
  }
  for (const { name, extensions, read } of FORMATS.filter((format) => format !== tried)) {
    const isSound = await read(bytes).catch(() => false);
    if (isSound) return `The file is misnamed: it is ${name}. End its name in .${extensions[0]}.`;
  }
  return null;
}
