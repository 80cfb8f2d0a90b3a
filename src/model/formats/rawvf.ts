// RAWVF: a replay as text, from FreeSweeper and from converters.
import type { Outcome } from '../cell.ts';
import { fieldOf, type Layout } from '../minefield.ts';
import { cutOff, damaged } from './bytes.ts';
import { fileText } from './encoding.ts';
import { checkField, checkMineCount } from './mines.ts';
import { asStated } from './modes.ts';
import { checkRules, isOn, readHeader, wholeNumber, type Header } from './rawvf-header.ts';
import {
  addEvent,
  CLASSIC_CELL_SIZE,
  type EventKind,
  type RecordedEvent,
  type Recording,
} from './recording.ts';
import { TELLING_LENGTH } from './text-kind.ts';
import { label, linesOf } from './text.ts';

type Lines = Generator<string, undefined>;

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
/** The words for an outcome, in the header's `Status` and in a line such as `3.07 won`. */
const OUTCOMES = new Map<string, Outcome>([
  ['won', 'won'],
  ['win', 'won'],
  ['lost', 'lost'],
  ['loss', 'lost'],
  ['boom', 'lost'],
  ['blast', 'lost'],
]);
const BOARD_ROW = /^[*0]+$/;

/** Such as `3.07 lr 7 5 (99 67)`. The column and row before the bracket add nothing. */
const EVENT_LINE = /^(-?\d+(?:[.,]\d+)?)\s+([a-z]{2})\b(?:[^(]*\(\s*(-?\d+)\s+(-?\d+)\s*\))?/i;

export function readRawvf(bytes: Uint8Array): Recording {
  const text = fileText(bytes);
  const lines = linesOf(text);
  const header = readHeader(lines);
  checkRules(header);
  const { layout, rest } = readLayout(lines, header);
  return {
    layout,
    cellSize: wholeNumber(header, 'SquareSize') ?? CLASSIC_CELL_SIZE,
    questionMarks: isOn(header, header.get('marks') ? 'Marks' : 'QuestionMarks'),
    clickChords: isOn(header, 'SuperClick'),
    events: readEvents(rest),
    player: (encoding) => playerIn(fileText(bytes.subarray(0, TELLING_LENGTH), encoding)),
    program: `${header.get('program') ?? ''} ${header.get('version') ?? ''}`,
    mustEnd: mustEndOf(header, text),
  };
}

function playerIn(text: string): string {
  return label(/^[ \t]*player[ \t]*:(.*)/im.exec(text)?.[1] ?? '');
}

function mustEndOf(header: Header, text: string): Recording['mustEnd'] {
  if (endsInMidEvent(text)) return { in: ['won', 'lost'], otherwise: () => cutOff().message };
  const gameLine = /^[ \t]*-?\d[\d.,]*[ \t]+(won|boom|blast)\b/im.exec(text);
  const stated = [header.get('status'), gameLine?.[1]]
    .map((word = '') => OUTCOMES.get(word.toLowerCase()))
    .find(Boolean);
  return stated && asStated(stated);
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

/** The board gives whatever of its size the header leaves out. `rest` is the lines after it. */
function readLayout(lines: Lines, header: Header): { layout: Layout; rest: Iterable<string> } {
  const [width, height] = [wholeNumber(header, 'Width'), wholeNumber(header, 'Height')];
  let line = lines.next().value ?? '';
  const columns = width ?? line.length;
  const layout: string[] = [];
  while (height === undefined ? /^[*0]+$|^0*\*/.test(line) : layout.length < height) {
    checkField({ columns, rows: height ?? layout.length + 1, mines: 0 });
    if (line.length !== columns || !BOARD_ROW.test(line)) {
      if (lines.next().done) throw cutOff();
      throw damaged(`row ${layout.length + 1} of its board is not ${columns} cells of "0" or "*"`);
    }
    layout.push(line.replaceAll('0', '.'));
    line = lines.next().value ?? '';
  }
  if (layout.length === 0) throw damaged('its board has no rows');
  checkField(fieldOf(layout));
  checkMineCount(layout, wholeNumber(header, 'Mines') ?? fieldOf(layout).mines);
  return { layout, rest: startingWith(line, lines) };
}

function* startingWith(first: string, lines: Lines): Lines {
  yield first;
  yield* lines;
}

/** Lines about cells, scrolling and the game's state are skipped: our own rules work those out. */
function readEvents(lines: Iterable<string>): RecordedEvent[] {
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
