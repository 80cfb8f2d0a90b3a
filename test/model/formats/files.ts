// Builds small files of every format, byte by byte, without any of the product's writers.
import { readFile } from '../../../src/model/formats/file.ts';
import { analysisOf } from '../../../src/model/replay/analysis.ts';

export const analyse = async (name, bytes) => analysisOf(await readFile(name, bytes));

export const bytesOf = (...parts) =>
  Uint8Array.from(
    parts
      .flat(Infinity)
      .flatMap((part) => (typeof part === 'number' ? part : [...Buffer.from(part)])),
  );
/** Node only decodes code pages, so each character is looked for among the bytes and their pairs. */
export function encoded(text, encoding) {
  const decoder = new TextDecoder(encoding);
  const read = (bytes) => decoder.decode(bytes, { stream: true }) + decoder.decode();
  const bytesFor = (character) => {
    for (let code = 0; code <= 0xffff; code = code === 0xff ? 0x8140 : code + 1) {
      const bytes = Uint8Array.from(code > 0xff ? u16(code) : [code]);
      if (read(bytes) === character) return bytes;
    }
    throw new Error(`${encoding} has no ${character}`);
  };
  return bytesOf([...text].map(bytesFor));
}

export const u16 = (value) => [(value >> 8) & 0xff, value & 0xff];
const u24 = (value) => [(value >> 16) & 0xff, ...u16(value)];
const u32 = (value) => [value >>> 24, ...u24(value)];
const filler = (length, byte = 0xaa) => Array(length).fill(byte);
const cstr = (text) => [text, 0];

/** Events from words such as `500 lc 2,1`: a time, a RAWVF kind, and the cell's column and row. */
export function script(text, cellSize = 16) {
  return [...text.matchAll(/(-?\d+) (\w+) (-?\d+),(-?\d+)/g)].map(([, at, kind, column, row]) => ({
    at: Number(at),
    kind,
    x: (Number(column) + 0.5) * cellSize,
    y: (Number(row) + 0.5) * cellSize,
  }));
}

export const LAYOUT = ['...*.', '.....', '....*'];
/** An opening, a flag, a chord with both buttons, one with the middle button, and a last reveal. */
export const MOVES = `0 lc 0,0  0 lr 0,0  300 mv 3,0  500 rc 3,0  600 rr 3,0
  900 lc 2,1  950 rc 2,1  1000 rr 2,1  1010 lr 2,1  1200 rc 4,2  1250 rr 4,2
  1500 mc 3,2  1600 mr 3,2  1700 lc 4,1  1800 lr 4,1  2200 lc 4,0  2340 lr 4,0`;
export const BOARD = { columns: 5, rows: 3, mines: 2, layout: LAYOUT };
export const RESULT = {
  ...BOARD,
  bbbv: 3,
  openings: 1,
  islands: 1,
  zini: 3,
  outcome: 'won',
  timeMs: 2340,
  solvedBbbv: 3,
  leftClicks: 3,
  rightClicks: 2,
  chords: 2,
};

const minesOf = (layout) =>
  layout.flatMap((cells, row) =>
    [...cells].flatMap((cell, column) => (cell === '*' ? [{ column, row }] : [])),
  );

export function mbf(layout = LAYOUT, from = 0) {
  const mines = minesOf(layout).map(({ column, row }) => [column + from, row + from]);
  return bytesOf(layout[0].length, layout.length, u16(mines.length), mines);
}

export function avf({
  layout = LAYOUT,
  events = script(MOVES),
  version = 52,
  level = 6,
  marks = false,
  codes = {},
  trailer = ['\rRealTime: 2.34\rSkin: 3.1\r', 'Ann', '\rMinesweeper Arbiter 0.52.3. Copyright'],
} = {}) {
  const code = { mv: 1, lc: 3, lr: 5, rc: 9, rr: 17, mc: 33, mr: 65, sc: 11, ...codes };
  const mines = minesOf(layout).map(({ column, row }) => [row + 1, column + 1]);
  const size = level === 6 ? [layout[0].length - 1, layout.length - 1, u16(mines.length)] : [];
  const records = events.map(({ at, kind, x, y }) => {
    const [[secondsHigh, secondsLow], hundredths] = [u16(at / 1000 + 1), (at % 1000) / 10];
    const [[xHigh, xLow], [yHigh, yLow]] = [u16(x), u16(y)];
    return [code[kind], xHigh, secondsLow, xLow, hundredths, yHigh, secondsHigh, yLow];
  });
  const stamp = ['[x', filler(3), marks ? 17 : 127, 9, '[3|1.2.2020.10:00:00:0000|B5T9,99]'];
  const end = [filler(8, 0), filler(5), 'cs=', filler(16, 13), trailer];
  return bytesOf(version, filler(4), level, size, mines, stamp, filler(7), records, end);
}

const MOUSE_CODES = ['mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr', 'pf', 'cc', 'l', 'r', 'm'];
const mouseCode = (kind) => MOUSE_CODES.indexOf(kind) + 1;

/** Among the events, an array is written as it is. */
export function rmv({
  version = 2,
  cellSize = 16,
  events = script(MOVES, cellSize).slice(1),
  name = 'Ann',
  country = '',
  marks = 0,
  mode = 0,
  more = version === 2 ? [5, 0, cellSize, 99] : [],
  preflags = [],
  ending = 16,
} = {}) {
  const [left, top] = version === 1 ? [12, 56] : [0, 0];
  const records = events.map((event) =>
    Array.isArray(event)
      ? event
      : [mouseCode(event.kind), u24(event.at), 0, u16(event.x + left), u16(event.y + top)],
  );
  const sections = [
    ...(version === 1 ? [bytesOf('\nSCORE:3.34#\n')] : []),
    bytesOf('Viennasweeper'),
    bytesOf(u16(3), bytesOf(name).length, name, 0, country.length, country),
    bytesOf(u32(0), mbf()),
    bytesOf(preflags.length > 0 ? [u16(preflags.length), preflags] : []),
    bytesOf(marks, 0, mode, 3, more),
    ...(version === 2 ? [bytesOf(filler(6))] : []),
  ];
  const body = bytesOf(records, ending, u24(0), filler(3));
  const lengths = [sections.map(({ length }) => u16(length)), u32(body.length), u16(4)];
  const header = ['*rmv', u16(version), version === 2 ? [1, 5] : [], u32(1), lengths];
  return bytesOf(header, sections, body, filler(4));
}

/** Among the events of version 4, `{ wait, bytes }` is some other record that passes time. */
export function evf({
  version = 4,
  cellSize = 20,
  events = script(MOVES, cellSize),
  summary = 0x80,
  settings = 0,
  mode = 0,
  name = 'Ann',
  country = 'CN',
  end = version === 4 ? [0, u16(3), filler(3)] : [0, filler(32)],
} = {}) {
  const board = [3, 5, u16(2), cellSize, u16(mode), u16(5)];
  const header = [version, summary, version >= 3 ? [settings] : [], board];
  const layout = [0b00010000, 0b00000010];
  if (version < 4) {
    const texts = ['Meta', name, '', '', '1', '2', country, ...(version >= 2 ? ['id'] : [])];
    const records = events.map(({ at, kind, x, y }) => [mouseCode(kind), u24(at), u16(x), u16(y)]);
    return bytesOf(header, u24(0), texts.map(cstr), layout, records, end);
  }
  let last = { at: 0, x: 0, y: 0 };
  const records = events.map((event) => {
    if (event.bytes) {
      last = { ...last, at: last.at + event.wait };
      return event.bytes;
    }
    const [gap, dx, dy] = [event.at - last.at, event.x - last.x, event.y - last.y];
    last = event;
    const waits = gap > 255 ? [255, u16(gap - 200), 255, u16(100)] : [];
    return [waits, mouseCode(event.kind), gap > 255 ? 100 : gap, u16(dx), u16(dy)];
  });
  const texts = ['Meta', ...(summary & 0x08 ? ['tool', 'gbk'] : []), name, '', ''];
  const about = [u32(0), country, filler(16), texts.map(cstr), u16(2), 0, 0];
  return bytesOf(header, about, layout, u16(1), cstr('pluck'), records, end);
}

function samplesOf(events) {
  const down = { l: 0, m: 0, r: 0 };
  return events.map((event) => {
    if (event.kind !== 'mv') down[event.kind[0]] = Number(event.kind[1] === 'c');
    return { ...event, ...down };
  });
}

/** Where each bit goes under the key 1234, for samples of five bytes and of six. */
const SHUFFLES = {
  5: [
    6, 28, 0, 15, 22, 13, 17, 35, 4, 7, 12, 23, 31, 38, 1, 3, 8, 9, 19, 24, 32, 34, 39, 18, 20, 37,
    10, 16, 21, 25, 30, 11, 26, 27, 29, 33, 2, 5, 14, 36,
  ],
  6: [
    6, 28, 42, 0, 15, 22, 41, 44, 13, 17, 35, 4, 7, 46, 12, 23, 31, 38, 1, 3, 8, 9, 19, 24, 32, 34,
    39, 18, 20, 37, 10, 16, 21, 25, 30, 11, 26, 27, 29, 33, 40, 43, 47, 2, 5, 14, 36, 45,
  ],
};

export function shuffledMvf({
  year = '5',
  events = script(MOVES),
  mode = 1,
  marks = 0,
  solved = 3,
} = {}) {
  const isOld = year !== '6' && year !== '7';
  const samples = samplesOf(events).map(({ at, x, y, l, m, r }) => {
    const place = isOld ? y * 2 ** 3 + x * 2 ** 12 : (y + 32) * 2 ** 3 + (x + 32) * 2 ** 14;
    const hundredths = (at % 1000) / 10 + Math.floor(at / 1000) * 128;
    const value = r + 2 * m + 4 * l + place + (isOld ? hundredths * 2 ** 21 : at * 2 ** 25);
    const bytes = filler(isOld ? 5 : 6, 0);
    SHUFFLES[bytes.length].forEach((target, bit) => {
      bytes[target >> 3] |= (Math.floor(value / 2 ** bit) % 2) << (target % 8);
    });
    return bytes;
  });
  const signature = `\x11Minesweeper Clone\x092004-200${year}`.padEnd(isOld ? 74 : 71);
  const time = isOld ? [u16(2), 35, u16(3), u16(solved), filler(6)] : u24(2350);
  const data = [filler(7, 1), 4, mode, time, marks, mbf(LAYOUT, 1), 3, 'Ann', u16(1234)];
  return bytesOf(year ? signature : filler(7, 0), data, u24(samples.length), samples);
}

export function plainMvf({ afterTime = ['Ann'.padEnd(100), filler(22)] } = {}) {
  // The last release is not stored.
  const samples = samplesOf(script(MOVES).slice(0, -1)).map(({ at, x, y, l, m, r }) => [
    [Math.floor(at / 1000), (at % 1000) / 10, l + 2 * m + 4 * r, u16(x), u16(y), 0],
  ]);
  return bytesOf(mbf(), 0, 0, samples, filler(11), u16(2), 34, afterTime);
}

export function rawvfText({ layout = LAYOUT, events = script(MOVES), header = [] } = {}) {
  return [
    `Width: ${layout[0].length}`,
    `Height: ${layout.length}`,
    `Mines: ${minesOf(layout).length}`,
    ...header,
    'Board:',
    ...layout.map((row) => row.replaceAll('.', '0')),
    'Events:',
    ...events.map(({ at, kind, x, y }) => `${(at / 1000).toFixed(3)} ${kind} (${x} ${y})`),
    '',
  ].join('\n');
}

export const rawvf = (options) => new Uint8Array(Buffer.from(rawvfText(options)));

export function tathamSave({ game = 'Mines', description = '1,2,u1002' } = {}) {
  const records = {
    SAVEFILE: "Simon Tatham's Portable Puzzle Collection",
    GAME: game,
    PARAMS: '9x9n10',
    CPARAMS: '5x3n2',
    DESC: description,
    MOVE: 'O1,2',
  };
  return Object.entries(records)
    .map(([key, value]) => `${key.padEnd(8)}:${value.length}:${value}\n`)
    .join('');
}

/** One sound file for each reader and each of its layouts. */
export const SAMPLES = {
  'a.avf': avf(),
  'v1.rmv': rmv({ version: 1 }),
  'v2.rmv': rmv(),
  'v3.evf': evf({ version: 3 }),
  'v4.evf': evf(),
  'a.mvf': shuffledMvf(),
  'b.mvf': shuffledMvf({ year: '7' }),
  'c.mvf': plainMvf(),
  'a.rawvf': rawvf(),
  'a.mbf': mbf(),
};
