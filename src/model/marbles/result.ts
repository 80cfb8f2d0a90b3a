// What a marble test or a lesson did, as plain data that a worker can post and a diagram can draw.
import type { Trace } from '../trace/trace.ts';
import { firstDifference, MAX_FRAMES, type Marble } from './text.ts';

/** Marble text by the key of its line. */
export type Texts = Readonly<Record<string, string>>;

export interface Emitted extends Marble {
  /** Counted from 1. A marble of an input has none if it was not emitted where it is written. */
  readonly step?: number;
}

export interface Line {
  readonly key: string;
  readonly name: string;
  /** `delivered` is what a cold input sent, in the frames of the test and not in its own. */
  readonly role: 'input' | 'delivered' | 'subscriptions' | 'output';
  /** The marbles of an input, or those that are expected. Null if they cannot be edited. */
  readonly text: string | null;
  /** What each letter stands for, in words. */
  readonly letters: Readonly<Record<string, string>>;
  /** Whether the line has no table of values, so that any letter stands for itself. */
  readonly takesAnyLetter?: boolean;
  readonly expected: readonly Marble[] | null;
  readonly actual: readonly Emitted[];
  /** How many more marbles came after those of `actual`. */
  readonly leftOut?: number;
  /** Where the values of the line's first difference differ, if their words may not show it. */
  readonly contrast?: string;
  /** An output's lane in the trace. */
  readonly lane?: number;
}

export interface Result {
  readonly frames: number;
  readonly lines: readonly Line[];
  readonly traced?: Traced;
}

/** What happened inside the pipes. */
export interface Traced {
  readonly trace: Trace;
  /** For each step, the id of its event. A half lies between two events. */
  readonly ids: readonly number[];
  /** Whether the run went on after the trace was full. */
  readonly isCut: boolean;
}

export interface Step extends Marble {
  readonly line: Line;
}

export interface Difference {
  readonly line: Line;
  readonly index: number;
  readonly frame: number;
}

/** Every emission, in the order in which they happened. */
export function stepsOf({ lines }: Result): Step[] {
  return lines
    .flatMap((line) => line.actual.map(({ step = 0, ...marble }) => ({ ...marble, step, line })))
    .filter(({ step }) => step > 0)
    .sort((a, b) => a.step - b.step);
}

/** The earliest difference between what was expected and what came out. Null if there is none. */
export function differenceOf({ lines }: Result): Difference | null {
  const differences = lines.flatMap((line) => {
    const difference = line.expected && firstDifference(line.expected, line.actual);
    return difference ? [{ line, ...difference }] : [];
  });
  return differences.sort((a, b) => a.frame - b.frame)[0] ?? null;
}

/** The frame of each column. In a long test, null stands for a stretch in which nothing happens. */
export function columnsOf({ lines, frames, traced }: Result): (number | null)[] {
  const marbles = lines.flatMap(({ expected, actual }) => [...(expected ?? []), ...actual]);
  const events = [...marbles, ...(traced?.trace.events ?? [])];
  const used = [...new Set([0, ...events.map(({ frame }) => frame)])].sort((a, b) => a - b);
  const end = Math.max(frames, (used.at(-1) ?? 0) + 1);
  const longestGap = end > MAX_FRAMES ? 4 : Infinity;
  return used.flatMap((frame, index) => {
    const length = Math.ceil((used[index + 1] ?? end) - frame);
    return length > longestGap
      ? [frame, null]
      : Array.from({ length }, (_, after) => frame + after);
  });
}
