import {
  columnsOf,
  differenceOf,
  type Emitted,
  type Line,
  type Result,
} from '../../../model/marbles/result.ts';
import type { Picture } from './diagram.ts';
import type { Lane, Marble } from './lane.ts';
import { toneOfWords } from './tones.ts';
import { marbleInWords } from './wording.ts';

const NOTES = { input: 'input', delivered: 'sends', subscriptions: 'subscribed', output: 'actual' };

/** Expected above actual. A group is stacked in one column, so that no edit shifts the frames. */
export function pictureOf(result: Result, step: number | null): Picture {
  const frames = columnsOf(result);
  const columns = new Map(frames.map((frame, column) => [frame, column]));
  const difference = differenceOf(result);
  let cursor: number | null = null;

  const marblesOf = (line: Line, marbles: readonly Emitted[]): Marble[] => {
    let row = 0;
    return marbles.map((marble, index) => {
      const meaning = line.letters[marble.letter] ?? '';
      const column = columns.get(marble.frame) ?? 0;
      row = marbles[index - 1]?.frame === marble.frame ? row + 1 : 0;
      if (marble.step === step) cursor = column;
      const looks = [
        marble.step === step && 'current',
        step !== null && (marble.step ?? 0) > step && 'future',
        difference?.line === line &&
          difference.index === index &&
          difference.frame === marble.frame &&
          'wrong',
        meaning === 'subscribe' && 'start',
        meaning === 'unsubscribe' && 'stop',
        '|#'.includes(marble.letter) && 'end',
      ];
      const title = marbleInWords(line, marble);
      return {
        key: index,
        column,
        row,
        label: marble.letter,
        title,
        tone: toneOfWords(meaning),
        looks,
      };
    });
  };

  const lanes = result.lines.flatMap((line): Lane[] => {
    const { key, name, role, expected } = line;
    const actual = {
      key,
      name: '',
      note: NOTES[role],
      marbles: marblesOf(line, line.actual),
      startsGroup: false,
    };
    if (role === 'input') return [{ ...actual, name, kind: 'input', startsGroup: true }];
    const isOutput = role === 'output';
    if (!expected) return [isOutput ? { ...actual, name, startsGroup: true } : actual];
    const above = {
      key: `expected ${key}`,
      name: isOutput ? name : '',
      marbles: marblesOf(line, expected),
    };
    return [{ ...above, note: 'expected', kind: 'expected', startsGroup: isOutput }, actual];
  });
  const fault = difference && (columns.get(difference.frame) ?? null);
  const ruler = frames.map((frame) => String(frame ?? '…'));
  return { lanes, columns: frames.length, cursor, fault, ruler };
}
