// MVF: a replay from Minesweeper Clone. It has had three layouts.
import { ascii, beginsWith, ByteReader, cutOff } from './bytes.ts';
import { fileText, nameIn } from './encoding.ts';
import { readBoard } from './mines.ts';
import { asStated, lackingRules } from './modes.ts';
import { eventsOf, readShuffledSamples, type Era, type Sample } from './mvf-samples.ts';
import { CLASSIC_CELL_SIZE, type Recording } from './recording.ts';

const COMMON = { cellSize: CLASSIC_CELL_SIZE, program: 'Minesweeper Clone' };
const CHEAT_MODE = 4;
const NAME_LENGTH = 100;
const PLAIN_SAMPLE_LENGTH = 8;
/** How long the button may be held after the last sample, before the time looks like noise. */
const LONGEST_LAST_PRESS_MS = 10_000;
const PLAIN_LAYOUT_BROKEN =
  'The file is cut off or damaged, or its game passes 255 seconds, which this old MVF cannot hold.';

export function readMvf(bytes: Uint8Array): Recording {
  const from = (offset: number, era: Era): Recording =>
    readShuffled(new ByteReader(bytes, offset), era);
  // Modified builds of 0.97 drop the signature, or put another year in it.
  if (beginsWith(bytes, '\0\0')) return from(7, '0.97');
  if (beginsWith(bytes, '\x11Min') && bytes.length <= 27) throw cutOff();
  const yearDigit = beginsWith(bytes, '\x11M') ? String.fromCharCode(bytes[27] ?? 0) : '';
  if (/[58]/.test(yearDigit)) return from(74, '0.97');
  if (/[67]/.test(yearDigit)) return from(71, '2006');
  return readPlain(bytes);
}

function readShuffled(reader: ByteReader, era: Era): Recording {
  // The date and the level.
  reader.skip(8);
  if (reader.u8() === CHEAT_MODE) throw lackingRules('cheat mode');
  const quotedTimeMs = era === '0.97' ? reader.u16() * 1000 + reader.u8() * 10 : reader.u24();
  const mustEnd = era === '0.97' ? readFigures(reader) : undefined;
  const questionMarks = reader.u8() !== 0;
  const layout = readBoard(reader, 1);
  const player = nameIn(reader.take(reader.u8()));
  const events = eventsOf(readShuffledSamples(reader, era));
  return { ...COMMON, layout, questionMarks, events, player, quotedTimeMs, mustEnd };
}

/** Of the figures that 0.97 stores, one is of use: a game whose 3BV is all solved has ended. */
function readFigures(reader: ByteReader): Recording['mustEnd'] {
  const [bbbv, solved] = [reader.u16(), reader.u16()];
  // The clicks, by Clone's own way of counting.
  reader.skip(6);
  return bbbv > 0 && solved === bbbv ? asStated('finished') : undefined;
}

/** Up to version 0.96. Nothing states a length, so a cut shows only in what no longer fits. */
function readPlain(bytes: Uint8Array): Recording {
  const reader = new ByteReader(bytes);
  const layout = readBoard(reader);
  const questionMarks = reader.u8() !== 0;
  reader.skip(1);

  const { length, hasName } = trailerOf(bytes);
  const body = new ByteReader(reader.take(reader.remaining - length));
  const [seconds, hundredths] = [reader.u16(), reader.u8()];
  const quotedTimeMs = seconds * 1000 + hundredths * 10;
  const name = reader.take(hasName ? NAME_LENGTH : 0);
  // In a cut file, samples lie where the name should. Unlike text, they are strewn with zeros.
  const isStrewn = fileText(name).split(/\0+/).length > 5;

  const samples = readPlainSamples(body, quotedTimeMs);
  const last = samples.at(-1);
  if (!last || isStrewn || hundredths > 99 || quotedTimeMs - last.at > LONGEST_LAST_PRESS_MS) {
    throw new RangeError(PLAIN_LAYOUT_BROKEN);
  }
  // The release that ends the game is not stored.
  samples.push({ ...last, left: false, middle: false, right: false });
  const mustEnd = { in: ['won', 'lost'], otherwise: () => PLAIN_LAYOUT_BROKEN } as const;
  const events = eventsOf(samples);
  return { ...COMMON, layout, questionMarks, events, player: nameIn(name), quotedTimeMs, mustEnd };
}

/** The time comes first in the trailer, which has three forms. */
function trailerOf(bytes: Uint8Array): { length: number; hasName: boolean } {
  const isDigit = (byte = 0): boolean => byte >= ascii('0') && byte <= ascii('9');
  if (!isDigit(bytes.at(-1)) && !isDigit(bytes.at(-22))) return { length: 125, hasName: true };
  if (beginsWith(bytes.subarray(-13), '   ')) return { length: 113, hasName: true };
  return { length: 13, hasName: false };
}

function readPlainSamples(reader: ByteReader, gameTimeMs: number): Sample[] {
  const samples: Sample[] = [];
  while (reader.remaining >= PLAIN_SAMPLE_LENGTH) {
    const at = reader.u8() * 1000 + reader.u8() * 10;
    // A few unrelated bytes follow the samples.
    if (at < (samples.at(-1)?.at ?? 0) || at > gameTimeMs) break;
    const buttons = reader.u8();
    const [left, middle, right] = [(buttons & 1) > 0, (buttons & 2) > 0, (buttons & 4) > 0];
    samples.push({ at, x: reader.i16(), y: reader.i16(), left, middle, right });
    reader.skip(1);
  }
  return samples;
}
