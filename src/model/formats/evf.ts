// EVF, versions 0 to 4: a replay from Metasweeper.
import { ByteReader, damaged } from './bytes.ts';
import { fileText, nameIn } from './encoding.ts';
import { checkField, checkMineCount, packedLength, unpackLayout } from './mines.ts';
import { checkMode } from './modes.ts';
import { addEvent, type EventKind, type RecordedEvent, type Recording } from './recording.ts';

const LATEST_VERSION = 4;
const WON_BIT = 0x80;
const CONVERTED_BIT = 0x08;

const KINDS: Partial<Record<number, EventKind>> = {
  1: 'move',
  2: 'left-down',
  3: 'left-up',
  4: 'right-down',
  5: 'right-up',
  6: 'middle-down',
  7: 'middle-up',
  8: 'preflag',
};
const SECOND_BUTTON = 9;
const FLIPS: Partial<Record<number, Button>> = { 10: 'left', 11: 'right', 12: 'middle' };
const LAST_MOUSE_CODE = 12;

type Button = 'left' | 'right' | 'middle';

export function readEvf(bytes: Uint8Array): Recording {
  const reader = new ByteReader(bytes);
  const version = reader.u8();
  if (version > LATEST_VERSION) {
    throw new RangeError(`This is not an EVF replay of version 0 to 4: it states ${version}.`);
  }
  const summary = reader.u8();
  // The settings have a bit for question marks, but Metasweeper has none, whatever that says.
  if (version >= 3) reader.skip(1);
  const field = { rows: reader.u8(), columns: reader.u8(), mines: reader.u16() };
  checkField(field);
  const cellSize = reader.u8();
  const mustEnd = checkMode(reader.u16(), summary & WON_BIT ? 'won' : 'not won');

  const isLatest = version === LATEST_VERSION;
  // The 3BV and the time, which are worked out from the events.
  reader.skip(isLatest ? 6 : 5);
  const program = fileText(isLatest ? readProgram(reader, summary) : reader.until(0));
  const player = nameIn(reader.until(0), true);
  skipDetails(reader, version);
  const layout = unpackLayout(field, reader.take(packedLength(field)));
  checkMineCount(layout, field.mines);

  const mouse = new MouseLog();
  if (isLatest) readEvents(reader, mouse);
  else readOlderEvents(reader, mouse);
  return { layout, cellSize, questionMarks: false, events: mouse.events, program, player, mustEnd };
}

/** In version 4 it follows the country, the start and the end, and may name a converter too. */
function readProgram(reader: ByteReader, summary: number): Uint8Array {
  reader.skip(2 + 8 + 8);
  const program = reader.until(0);
  if (summary & CONVERTED_BIT) skipStrings(reader, 2);
  return program;
}

/** Two tags; before version 4 the start, the end and the country; from version 2 a device's id. */
function skipDetails(reader: ByteReader, version: number): void {
  if (version < LATEST_VERSION) return skipStrings(reader, version >= 2 ? 6 : 5);
  skipStrings(reader, 2);
  reader.skip(reader.u16());
}

function skipStrings(reader: ByteReader, count: number): void {
  for (let skipped = 0; skipped < count; skipped++) reader.until(0);
}

/** In version 4, times and positions are differences, and other records lie between the events. */
function readEvents(reader: ByteReader, mouse: MouseLog): void {
  skipStrings(reader, reader.u16());
  let [at, x, y] = [0, 0, 0];
  for (let code = reader.u8(); code !== 0; code = reader.u8()) {
    at += code === 255 ? reader.u16() : reader.u8();
    if (code <= LAST_MOUSE_CODE) mouse.add(code, at, (x += reader.i16()), (y += reader.i16()));
    else skipRecord(reader, code);
  }
  const checksumLength = reader.u16();
  reader.skip(checksumLength);
}

function skipRecord(reader: ByteReader, code: number): void {
  const isCellChange = code >= 100 && code <= 121;
  const isNumber = code === 200;
  const isText = code === 201;
  const isGameStateOrWait = [81, 82, 83, 99, 255].includes(code);
  if (isGameStateOrWait) return;
  if (!isCellChange && !isNumber && !isText) throw unknownCode(code);
  reader.skip(isNumber ? 10 : 2);
  if (isText) reader.until(0);
}

function readOlderEvents(reader: ByteReader, mouse: MouseLog): void {
  for (let code = reader.u8(); code !== 255; code = reader.u8()) {
    const isChecksumNext = code === 0;
    if (isChecksumNext) return reader.skip(32);
    mouse.add(code, reader.u24(), reader.u16(), reader.u16());
  }
}

/** Some codes say only that a button changed, so this follows which ones are down. */
class MouseLog {
  readonly events: RecordedEvent[] = [];
  readonly #down = new Set<EventKind>();

  add(code: number, at: number, x: number, y: number): void {
    for (const kind of this.#kindsOf(code)) {
      addEvent(this.events, { kind, at, x, y });
      if (kind.endsWith('-down')) this.#down.add(kind);
      if (kind.endsWith('-up')) this.#down.delete(kind.replace('-up', '-down') as EventKind);
    }
  }

  #kindsOf(code: number): EventKind[] {
    const [kind, flipped] = [KINDS[code], FLIPS[code]];
    if (kind) return [kind];
    if (flipped) return [this.#down.has(`${flipped}-down`) ? `${flipped}-up` : `${flipped}-down`];
    if (code !== SECOND_BUTTON) throw unknownCode(code);
    if (this.#down.has('left-down')) return ['right-down'];
    return this.#down.has('right-down') ? ['left-down'] : ['left-down', 'right-down'];
  }
}

function unknownCode(code: number): RangeError {
  return damaged(`an event has the unknown code ${code}`);
}
