import { columnsOf, differenceOf, type Emitted, type Line } from '../../../model/marbles/result.ts';
import type { RunSheet } from '../../../model/marbles/stepping.ts';
import type { Row } from '../../../model/trace/rows.ts';
import type { Sheet } from '../../../model/trace/stepping.ts';
import { lanesOf, MOST_IN_A_FRAME, type Heap } from '../trace/picture.ts';
import type { Picture } from './diagram.ts';
import type { Lane, Marble } from './lane.ts';
import { toneOfWords } from './tones.ts';
import { marbleInWords } from './wording.ts';

const NOTES = { input: 'input', delivered: 'sends', subscriptions: 'subscribed', output: 'actual' };

/**
 * Expected above actual, and below that its operators. A group is stacked in one column, so that no
 * edit shifts the frames.
 */
export function pictureOf({ result, sheet, stop }: RunSheet): Picture {
  const step = stop?.step ?? null;
  const frames = columnsOf(result);
  const columns = new Map(frames.map((frame, column) => [frame, column]));
  const difference = differenceOf(result);
  const traced = tracedLanesOf(sheet, columns);

  const marblesOf = (line: Line, marbles: readonly Emitted[]): Marble[] => {
    let row = 0;
    return marbles.map((marble, index) => {
      const meaning = line.letters[marble.letter] ?? '';
      const column = columns.get(marble.frame) ?? 0;
      row = marbles[index - 1]?.frame === marble.frame ? row + 1 : 0;
      const looks = [
        stop?.marble !== undefined && marble.step === step && 'current',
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
    const { key, role, expected } = line;
    const isNamed = role === 'input' || role === 'output';
    const [top, ...inside] = traced.get(key) ?? [];
    const actual: Lane = {
      key,
      name: isNamed ? line.name : '',
      note: NOTES[role],
      kind: role === 'input' ? role : 'actual',
      marbles: marblesOf(line, line.actual),
      startsGroup: isNamed,
      depth: 0,
      isOpen: top?.isOpen,
    };
    if (!expected) return [actual, ...inside];
    const marbles = marblesOf(line, expected);
    return [
      {
        ...actual,
        key: `expected ${key}`,
        note: 'expected',
        kind: 'expected',
        marbles,
        isOpen: undefined,
      },
      { ...actual, startsGroup: false },
      ...inside,
    ];
  });
  const cursor = stop && (columns.get(stop.frame) ?? null);
  const fault = difference && (columns.get(difference.frame) ?? null);
  const ruler = frames.map((frame) => String(frame ?? '…'));
  return { lanes, columns: frames.length, cursor, fault, ruler };
}

/** Each top lane of the trace with those that it has opened into, by its key. */
function tracedLanesOf(sheet: Sheet, columns: Map<number | null, number>): Map<string, Lane[]> {
  const byColumn = new Map<Row, Map<number, number[]>>(sheet.rows.map((row) => [row, new Map()]));
  sheet.steps.forEach(({ frame }, step) => {
    const column = columns.get(frame) ?? 0;
    for (const row of sheet.rowsOfSteps[step]!) {
      const steps = byColumn.get(row)!;
      steps.set(column, [...(steps.get(column) ?? []), step]);
    }
  });
  const heapsOf = ([column, steps]: [number, number[]]): Heap[] =>
    steps.length > MOST_IN_A_FRAME
      ? [{ column, steps }]
      : steps.map((step) => ({ column, steps: [step] }));
  const heaps = new Map([...byColumn].map(([row, steps]) => [row, [...steps].flatMap(heapsOf)]));

  const groups: Lane[][] = [];
  for (const lane of lanesOf(sheet, heaps)) {
    let row = 0;
    lane.marbles.forEach((marble, index) => {
      row = lane.marbles[index - 1]?.column === marble.column ? row + 1 : 0;
      Object.assign(marble, { row });
    });
    if (lane.depth === 0) groups.push([]);
    groups.at(-1)!.push(lane);
  }
  return new Map(groups.map((lanes) => [lanes[0]!.key, lanes]));
}
