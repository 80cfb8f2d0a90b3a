import type { ByteReader } from './bytes.ts';
import { addEvent, type EventKind, type RecordedEvent } from './recording.ts';

/** The two releases of Minesweeper Clone that shuffle their samples. 2007 is the same as 2006. */
export type Era = '0.97' | '2006';

/** Clone stores where the mouse is and which buttons are down, not what changed. */
export interface Sample {
  readonly at: number;
  readonly x: number;
  readonly y: number;
  readonly left: boolean;
  readonly middle: boolean;
  readonly right: boolean;
}

const BUTTONS = ['left', 'right', 'middle'] as const;

export function* readShuffledSamples(reader: ByteReader, era: Era): Generator<Sample> {
  const length = era === '0.97' ? 5 : 6;
  const places = bitPlaces(reader.u16(), length);
  for (let left = reader.u24(); left > 0; left--) {
    const bytes = reader.take(length);
    const bits = (first: number, count: number): number => {
      let value = 0;
      for (let bit = first + count - 1; bit >= first; bit--) {
        const place = places[bit] ?? 0;
        value = value * 2 + (((bytes[place >> 3] ?? 0) >> (place % 8)) & 1);
      }
      return value;
    };
    const isOld = era === '0.97';
    yield {
      at: isOld ? bits(28, 10) * 1000 + bits(21, 7) * 10 : bits(25, 22),
      x: isOld ? bits(12, 9) : bits(14, 11) - 32,
      y: isOld ? bits(3, 9) : bits(3, 11) - 32,
      left: bits(2, 1) === 1,
      middle: bits(1, 1) === 1,
      right: bits(0, 1) === 1,
    };
  }
}

/** Where each bit of a sample is hidden. The key yields a row of digits; their order decides. */
function bitPlaces(key: number, sampleLength: number): number[] {
  const { abs, cos, round, sin, sqrt } = Math;
  const [a, b] = [sqrt(key), sqrt(key + 1000)];
  const [c, d] = [sqrt(a + 1000), sqrt(b + 1000)];
  const digits = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)]
    .slice(0, sampleLength)
    .flatMap((value) => [
      ...String(round(abs(value) * 1e8))
        .padStart(8, '0')
        .slice(-8),
    ]);
  return [...digits.keys()].sort((one, other) => Number(digits[one]) - Number(digits[other]));
}

/** What changed from each sample to the next: the move first, then presses, then releases. */
export function eventsOf(samples: Iterable<Sample>): RecordedEvent[] {
  const events: RecordedEvent[] = [];
  let before: Sample | undefined;
  for (const sample of samples) {
    const { at, x, y } = sample;
    const add = (kind: EventKind): void => addEvent(events, { kind, at, x, y });
    if (x !== before?.x || y !== before.y) add('move');
    for (const button of BUTTONS) if (sample[button] && !before?.[button]) add(`${button}-down`);
    for (const button of BUTTONS) if (!sample[button] && before?.[button]) add(`${button}-up`);
    before = sample;
  }
  return events;
}
