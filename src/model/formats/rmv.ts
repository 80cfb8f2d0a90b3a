// RMV, versions 1 and 2: a replay from Viennasweeper.
import { beginsWith, ByteReader, damaged, signed } from './bytes.ts';
import { fileText, nameIn } from './encoding.ts';
import { readBoard } from './mines.ts';
import { checkMode } from './modes.ts';
import {
  addEvent,
  CLASSIC_CELL_SIZE,
  type Ending,
  type EventKind,
  type RecordedEvent,
  type Recording,
} from './recording.ts';

type Version = 1 | 2;
type Section = 'program' | 'player' | 'board' | 'preflags' | 'properties' | 'events';

const KINDS: Partial<Record<number, EventKind>> = {
  1: 'move',
  2: 'left-down',
  3: 'left-up',
  4: 'right-down',
  5: 'right-up',
  6: 'middle-down',
  7: 'middle-up',
};
const CLOCK_CHANGE = 0;
const SMALL_MOVE = 28;
/** The codes that end the events. */
const ENDINGS: Partial<Record<number, Ending>> = { 15: 'lost', 16: 'won', 17: 'unfinished' };
/** Version 1 measures from the corner of the window. */
const BOARD_IN_WINDOW = { x: 12, y: 56 };

export function readRmv(bytes: Uint8Array): Recording {
  const reader = new ByteReader(bytes);
  if (!beginsWith(reader.take(4), '*rmv')) {
    throw new RangeError('This is not an RMV replay: it does not begin with "*rmv".');
  }
  const version = reader.u16();
  if (version !== 1 && version !== 2) {
    throw new RangeError(`The file is in RMV version ${version}; only 1 and 2 can be read.`);
  }
  const sections = readSections(reader, version);

  const [questionMarks = 0, , mode = 0, , isUtf8, , statedSize] = sections.properties;
  const cellSize = (version === 2 ? statedSize : undefined) ?? CLASSIC_CELL_SIZE;
  // The name comes first, after the count of strings and its length. The rest is left unread.
  const name = sections.player.subarray(3, 3 + (sections.player[2] ?? 0));

  // The board comes after the date of the game.
  const layout = readBoard(new ByteReader(sections.board, 4));
  const { events, outcome } = readEvents(new ByteReader(sections.events), version);
  return {
    layout,
    cellSize,
    questionMarks: questionMarks !== 0,
    events: [...readPreflags(sections.preflags, cellSize), ...events],
    player: nameIn(name, version === 2 || isUtf8 === 1),
    program: fileText(sections.program).replace(/Copyright.*/s, ''),
    mustEnd: checkMode(mode, outcome),
  };
}

/** The header lists every section's length. Its figure for the whole file can be wrong. */
function readSections(reader: ByteReader, version: Version): Record<Section, Uint8Array> {
  reader.skip(version === 2 ? 6 : 4);
  const lengths = {
    result: version === 1 ? reader.u16() : 0,
    program: reader.u16(),
    player: reader.u16(),
    board: reader.u16(),
    preflags: reader.u16(),
    properties: reader.u16(),
    extensions: version === 2 ? reader.u16() : 0,
    events: reader.u32(),
    checksum: reader.u16(),
  };
  const sections = Object.entries(lengths).map(([name, length]) => [name, reader.take(length)]);
  return Object.fromEntries(sections) as Record<Section, Uint8Array>;
}

function readPreflags(section: Uint8Array, cellSize: number): RecordedEvent[] {
  if (section.length === 0) return [];
  const reader = new ByteReader(section);
  const centre = (): number => Math.floor((reader.u8() + 0.5) * cellSize);
  const preflag = (): RecordedEvent => ({ kind: 'preflag', at: 0, x: centre(), y: centre() });
  return Array.from({ length: reader.u16() }, preflag);
}

function readEvents(
  reader: ByteReader,
  version: Version,
): { events: RecordedEvent[]; outcome: Ending } {
  const events: RecordedEvent[] = [];
  for (;;) {
    const code = reader.u8();
    const kind = KINDS[code];
    const outcome = ENDINGS[code];
    if (outcome !== undefined) return { events, outcome };

    if (kind) {
      const event = readMouseEvent(reader, kind, version);
      // The first press came before recording began, so it is put back.
      if (events.length === 0 && kind === 'left-up') events.push({ ...event, kind: 'left-down' });
      addEvent(events, event);
    } else if (code === SMALL_MOVE && version === 2) {
      addEvent(events, readSmallMove(reader, events.at(-1)));
    } else if (code === CLOCK_CHANGE && version === 1) {
      reader.skip(4);
    } else if (code >= 9 && code <= 27) {
      // What a cell now shows, which our own rules work out again.
      reader.skip(2);
    } else {
      throw damaged(`an event has the unknown code ${code}`);
    }
  }
}

function readMouseEvent(reader: ByteReader, kind: EventKind, version: Version): RecordedEvent {
  const at = reader.u24();
  reader.skip(1);
  const origin = version === 1 ? BOARD_IN_WINDOW : { x: 0, y: 0 };
  return { kind, at, x: reader.i16() - origin.x, y: reader.i16() - origin.y };
}

function readSmallMove(reader: ByteReader, from = { at: 0, x: 0, y: 0 }): RecordedEvent {
  const at = from.at + reader.u8();
  const step = reader.u8();
  return { kind: 'move', at, x: from.x + signed(step >> 4, 4), y: from.y + signed(step, 4) };
}
