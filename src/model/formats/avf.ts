// AVF: a replay from Minesweeper Arbiter.
import type { Field } from '../minefield.ts';
import { ascii, ByteReader, damaged, signed } from './bytes.ts';
import { fileText, nameIn } from './encoding.ts';
import { readMines } from './mines.ts';
import {
  addEvent,
  CLASSIC_CELL_SIZE,
  type EventKind,
  type RecordedEvent,
  type Recording,
} from './recording.ts';

const LEVELS: Partial<Record<number, Field>> = {
  3: { columns: 8, rows: 8, mines: 10 },
  4: { columns: 16, rows: 16, mines: 40 },
  5: { columns: 30, rows: 16, mines: 99 },
};
const CUSTOM_LEVEL = 6;
const QUESTION_MARKS_ON = 17;
const CHECKSUM_LENGTH = 16;

const KINDS: Partial<Record<number, EventKind>> = {
  1: 'move',
  3: 'left-down',
  5: 'left-up',
  9: 'right-down',
  11: 'shift-left-down',
  17: 'right-up',
  21: 'left-up',
  33: 'middle-down',
  65: 'middle-up',
  145: 'right-up',
  193: 'middle-up',
};

export function readAvf(bytes: Uint8Array): Recording {
  const reader = new ByteReader(bytes);
  const version = reader.u8();
  reader.skip(4);
  const field = readField(reader);
  const layout = readMines(field, () => ({
    row: reader.u8() - 1,
    column: reader.u8() - 1,
  }));

  // Filler of no fixed length surrounds a stamp such as "[0|17.4.2018…]". A bare "[" can be filler.
  reader.seek(() => /\[[0-3]\|/.test(nextThree(reader)));
  const questionMarks = bytes[reader.offset - 2] === QUESTION_MARKS_ON;
  reader.until(ascii(']'));

  reader.seek(() => isFirstEvent(reader, field));
  const events = readEvents(reader);
  return {
    layout,
    cellSize: CLASSIC_CELL_SIZE,
    questionMarks,
    events: version > 0 && version <= 44 ? withLeftLiveAfterChords(events) : events,
    ...readTrailer(reader),
  };
}

function readField(reader: ByteReader): Field {
  const level = reader.u8();
  if (level === CUSTOM_LEVEL) {
    return { columns: reader.u8() + 1, rows: reader.u8() + 1, mines: reader.u16() };
  }
  const field = LEVELS[level];
  if (!field) throw new RangeError(`This is not an AVF replay: Arbiter has no level ${level}.`);
  return field;
}

function nextThree(reader: ByteReader): string {
  return String.fromCharCode(reader.peek(0), reader.peek(1), reader.peek(2));
}

/** The first event is in second 1. Past 511 pixels, all of it must be sound to tell it from filler. */
function isFirstEvent(reader: ByteReader, { columns }: Field): boolean {
  if (reader.peek(2) !== 1) return false;
  const x = reader.peek(1) * 256 + reader.peek(3);
  const isSound = reader.peek(0) in KINDS && reader.peek(4) < 100 && reader.peek(6) === 0;
  return x < 512 || (isSound && x <= columns * CLASSIC_CELL_SIZE + 256);
}

function readEvents(reader: ByteReader): RecordedEvent[] {
  const events: RecordedEvent[] = [];
  for (;;) {
    const code = reader.u8();
    const xHigh = reader.u8();
    const secondsLow = reader.u8();
    const x = signed(xHigh * 256 + reader.u8(), 16);
    const hundredths = reader.u8();
    const yHigh = reader.u8();
    const seconds = reader.u8() * 256 + secondsLow;
    const y = signed(yHigh * 256 + reader.u8(), 16);
    if (seconds === 0) return events;

    const kind = KINDS[code];
    if (!kind) throw damaged(`event ${events.length + 1} has the unknown code ${code}`);
    // The stored seconds count from 1.
    addEvent(events, { kind, at: (seconds - 1) * 1000 + hundredths * 10, x, y });
  }
}

/**
 * Up to version 0.44, a left button that was let go second, after a chord, still revealed.
 * Pressing it afresh after the chord has the same effect under today's rules.
 */
function withLeftLiveAfterChords(events: readonly RecordedEvent[]): RecordedEvent[] {
  let isLeftDown = false;
  return events.flatMap((event): RecordedEvent[] => {
    if (event.kind.includes('left')) isLeftDown = event.kind !== 'left-up';
    const hasChorded = isLeftDown && event.kind === 'right-up';
    return hasChorded ? [event, { ...event, kind: 'left-down' }] : [event];
  });
}

function readTrailer(reader: ByteReader): Pick<Recording, 'player' | 'program'> {
  reader.seek(() => nextThree(reader) === 'cs=');
  reader.skip('cs='.length + CHECKSUM_LENGTH);

  // The last line is the program, and the one before it the player.
  const trailer = reader.take(reader.remaining);
  const programAt = trailer.lastIndexOf(ascii('\r')) + 1;
  const before = trailer.subarray(0, Math.max(0, programAt - 1));
  const player = nameIn(before.subarray(before.lastIndexOf(ascii('\r')) + 1));
  const program = fileText(trailer.subarray(programAt)).replace(/\. Copyright.*/s, '');
  const lacksItsEnd = /^(RealTime|Skin):/.test(player());
  return lacksItsEnd ? { player: () => '', program: '' } : { player, program };
}
