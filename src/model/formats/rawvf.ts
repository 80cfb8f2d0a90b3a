// RAWVF: a replay as text, from FreeSweeper and from converters.
import type { Field, Layout } from '../minefield.ts';
import { cutOff, damaged } from './bytes.ts';
import { checkField, checkMineCount } from './mines.ts';
import { lackingRules } from './modes.ts';
import {
  addEvent,
  CLASSIC_CELL_SIZE,
  type EventKind,
  type RecordedEvent,
  type Recording,
} from './recording.ts';
import { fileText, label, linesOf } from './text.ts';

type Lines = Generator<string, undefined>;
type Header = ReadonlyMap<string, string>;

/** What RAWVF calls each kind of event. It has no word for a preflag. */
export const RAWVF_CODES = {
  move: 'mv',
  'left-down': 'lc',
  'left-up': 'lr',
  'right-down': 'rc',
  'right-up': 'rr',
  'middle-down': 'mc',
  'middle-up': 'mr',
  'shift-left-down': 'sc',
  'toggle-questions': 'mt',
} as const satisfies Partial<Record<EventKind, string>>;

const KINDS = new Map<string, EventKind>(
  Object.entries(RAWVF_CODES).map(([kind, code]) => [code, kind as EventKind]),
);
const MOST_HEADER_LINES = 1000;
const ORDINARY_MODES = ['classic', 'density', 'upk'];

/** Such as `3.07 lr 7 5 (99 67)`. The column and row before the bracket add nothing. */
const EVENT_LINE = /^(-?\d+(?:[.,]\d+)?)\s+([a-z]{2})\b(?:[^(]*\(\s*(-?\d+)\s+(-?\d+)\s*\))?/i;

export function readRawvf(bytes: Uint8Array): Recording {
  const text = fileText(bytes);
  const lines = linesOf(text);
  const header = readHeader(lines);
  if (header.get('level')?.toLowerCase() === 'marathon') {
    throw new RangeError('The file is a marathon of several games; only single games can be read.');
  }
  const mode = header.get('mode') || 'classic';
  if (!ORDINARY_MODES.includes(mode.toLowerCase())) throw lackingRules(`${label(mode)} mode`);

  const layout = readLayout(lines, {
    columns: wholeNumber(header, 'Width'),
    rows: wholeNumber(header, 'Height'),
    mines: wholeNumber(header, 'Mines'),
  });
  return {
    layout,
    cellSize: header.get('squaresize') ? wholeNumber(header, 'SquareSize') : CLASSIC_CELL_SIZE,
    questionMarks: hasQuestionMarks(header),
    events: readEvents(lines),
    player: header.get('player') ?? '',
    program: `${header.get('program') ?? ''} ${header.get('version') ?? ''}`,
    mustEnd: endsInMidEvent(text)
      ? { in: ['won', 'lost'], otherwise: cutOff().message }
      : undefined,
  };
}

/** The format states no length, so only a cut within a line can be told from a game given up. */
function endsInMidEvent(text: string): boolean {
  const lastLine = text
    .trimEnd()
    .slice(-200)
    .split(/[\r\n]/)
    .at(-1)!
    .trim();
  const [, seconds, code = ''] =
    /^(-?\d+[.,]?\d*)(?:\s+([a-z]{1,2})\b[^)]*)?$/i.exec(lastLine) ?? [];
  const isWhole = /^(mt|sx|sy)$/i.test(code) || /^0+$/.test(lastLine);
  return seconds !== undefined && !isWhole;
}

function readHeader(lines: Lines): Header {
  const header = new Map<string, string>();
  for (let count = 0; count < MOST_HEADER_LINES; count++) {
    const line = lines.next().value ?? '';
    const colon = line.indexOf(':');
    if (colon === -1) continue;
    const key = line.slice(0, colon).trim().toLowerCase();
    const value = line.slice(colon + 1).trim();
    if (key === 'board' && !value) return header;
    header.set(key, value);
  }
  throw new RangeError('The file is cut off, or is not a RAWVF replay: it has no line "Board:".');
}

function wholeNumber(header: Header, key: string): number {
  const value = header.get(key.toLowerCase());
  if (!value) throw damaged(`its header does not give "${key}"`);
  if (!/^\d{1,9}$/.test(value)) throw damaged(`"${key}" is "${label(value)}", not a whole number`);
  return Number(value);
}

function hasQuestionMarks(header: Header): boolean {
  const value = header.get('marks') || header.get('questionmarks') || 'off';
  if (!/^(on|off)$/i.test(value)) throw damaged(`"Marks" is "${label(value)}", not On or Off`);
  return value.toLowerCase() === 'on';
}

function readLayout(lines: Lines, field: Field): Layout {
  checkField(field);
  const layout = Array.from({ length: field.rows }, (_, row) => {
    const line = lines.next().value;
    if (line?.length === field.columns && /^[*0]+$/.test(line)) return line.replaceAll('0', '.');
    if (lines.next().done) throw cutOff();
    throw damaged(`row ${row + 1} of its board is not ${field.columns} cells of "0" or "*"`);
  });
  checkMineCount(layout, field.mines);
  return layout;
}

/** Lines about cells, scrolling and the game's state are skipped: our own rules work those out. */
function readEvents(lines: Lines): RecordedEvent[] {
  const events: RecordedEvent[] = [];
  for (const line of lines) {
    const [, seconds = '', code = '', x, y] = EVENT_LINE.exec(line) ?? [];
    const kind = KINDS.get(code.toLowerCase());
    if (!kind || (x === undefined && kind !== 'toggle-questions')) continue;

    const at = Math.round(Number(seconds.replace(',', '.')) * 1000);
    if (Math.abs(at) > 2 ** 48) throw damaged(`an event is timed at ${label(seconds)} seconds`);
    const last = events.at(-1);
    addEvent(events, { kind, at, x: Number(x ?? last?.x ?? 0), y: Number(y ?? last?.y ?? 0) });
  }
  return events;
}
