import type { Marble as Written } from '../../model/marbles/text.ts';
import type { LineResult, Result } from '../../model/lessons/result.ts';
import { marbleInWords } from './wording.ts';
import type { Picture } from '../shared/marbles/diagram.ts';
import type { Lane, Marble } from '../shared/marbles/lane.ts';
import { toneOf } from '../shared/marbles/tones.ts';

interface LessonPicture extends Picture {
  /** The frame that each column belongs to. */
  readonly frames: readonly number[];
}

/** Expected above actual. A frame is as many columns wide as its largest group has marbles. */
export function pictureOf(result: Result, step: number | null): LessonPicture {
  const rows = result.lines.flatMap(({ expected, actual }) => [expected ?? [], actual]);
  const frames = Array.from({ length: result.frames }, (_, frame) => {
    const counts = rows.map((row) => row.filter((marble) => marble.frame === frame).length);
    return Array<number>(Math.max(1, ...counts)).fill(frame);
  }).flat();
  const columnOf = (row: readonly Written[], index: number): number => {
    const frame = row[index]?.frame ?? 0;
    return frames.indexOf(frame) + index - row.findIndex((marble) => marble.frame === frame);
  };

  const { difference } = result;
  let cursor: number | null = null;
  let fault: number | null = null;
  const marblesOf = (line: LineResult, row: readonly (Written & { step?: number })[]): Marble[] =>
    row.map((marble, index) => {
      const value = line.letters[marble.letter];
      const column = columnOf(row, index);
      const isWrong =
        difference?.line === line &&
        difference.index === index &&
        difference.frame === marble.frame;
      if (isWrong) fault = column;
      if (marble.step === step) cursor = column;
      const looks = [
        marble.step === step && 'current',
        step !== null && (marble.step ?? 0) > step && 'future',
        isWrong && 'wrong',
        value === 'subscribe' && 'start',
        value === 'unsubscribe' && 'stop',
      ];
      const title = marbleInWords(line, marble);
      return { key: index, column, label: marble.letter, title, tone: toneOf(value), looks };
    });

  const lanes = result.lines.flatMap((line): Lane[] => {
    const { name, expected } = line;
    const actual = { key: name, name, marbles: marblesOf(line, line.actual) };
    if (!expected) return [{ ...actual, note: 'input', kind: 'input', startsGroup: true }];
    const above = { key: `expected ${name}`, name, marbles: marblesOf(line, expected) };
    return [
      { ...above, note: 'expected', kind: 'expected', startsGroup: true },
      { ...actual, name: '', note: 'actual', startsGroup: false },
    ];
  });
  const ruler = frames.map((frame, column) => (frames[column - 1] === frame ? '·' : String(frame)));
  return { lanes, columns: frames.length, cursor, fault, ruler, frames };
}
