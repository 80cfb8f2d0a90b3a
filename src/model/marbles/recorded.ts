// Turns what the recorder heard into lines of letters.
import type { ObservableNotification } from 'rxjs';
import { contrastOf } from './contrast.ts';
import type { Emitted, Line, Result, Traced } from './result.ts';
import { firstDifference, framesIn, marblesOf, type Marble } from './text.ts';
import { shortLiteralOf, valueAsText } from './values.ts';

export interface Heard {
  readonly frame: number;
  readonly notification: ObservableNotification<unknown>;
  readonly step?: number;
}

/** A `hot`, a `cold` or an `expectObservable`. */
export interface Recorded {
  readonly key: string;
  readonly name: string;
  readonly kind: 'hot' | 'cold' | 'output';
  /** Its name in the trace, which no other stream of the test has. */
  readonly laneName: string;
  readonly heard: Heard[];
  readonly subscriptions: Emitted[];
  text: string | null;
  values?: unknown;
  /** What `TestScheduler` expects, of an output or of the subscriptions to an input. */
  expected?: readonly Heard[];
  expectedSubscriptions?: readonly Marble[];
  /** Those subscriptions as they are written, with commas between them. */
  subscriptionsText?: string;
}

/** How values become letters and words. */
export interface Reading {
  readonly isEqual: (actual: unknown, expected: unknown) => boolean;
  readonly meaningOf?: (value: unknown, letter: string) => string;
  /** Keeps every marble, which is safe only for streams that are known to emit few. */
  readonly isWhole?: boolean;
}

const SPARE = [...'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'];
/** How many marbles are kept past the expected ones, and of a line that expects nothing. */
const MOST_EXTRA = 12;
const MOST_UNCHECKED = 60;
const SUBSCRIPTIONS = { '^': 'subscribe', '!': 'unsubscribe' };

/** The `ids` of `traced` are those of all the steps that were heard. */
export function resultOf(streams: readonly Recorded[], reading: Reading, traced?: Traced): Result {
  const laneOf = ({ laneName }: Recorded): number | undefined =>
    traced?.trace.lanes.findIndex(({ name }) => name === laneName);
  const lines = [
    ...streams.flatMap((stream) => (stream.kind === 'output' ? [] : inputLinesOf(stream, reading))),
    ...streams.flatMap((stream) =>
      stream.kind === 'output' ? { ...outputLineOf(stream, reading), lane: laneOf(stream) } : [],
    ),
  ];
  // Lines that are not shown leave gaps in the count.
  const shown = lines.flatMap(({ actual }) => actual.flatMap(({ step }) => step ?? []));
  const steps = new Map(shown.sort((a, b) => a - b).map((step, index) => [step, index + 1]));
  return {
    frames: Math.max(1, ...streams.map(({ text }) => framesIn(text ?? ''))),
    lines: lines.map((line) => ({
      ...line,
      actual: line.actual.map((marble) => ({ ...marble, step: steps.get(marble.step ?? 0) })),
    })),
    traced: traced && { ...traced, ids: shown.map((step) => traced.ids[step - 1]!) },
  };
}

/** The first of a line's marbles, which always include the first difference. */
function firstOf<T>(
  all: readonly T[],
  expected: readonly unknown[] | null,
  { isWhole }: Reading,
): { actual: readonly T[]; leftOut: number } {
  const most = expected ? expected.length + MOST_EXTRA : MOST_UNCHECKED;
  const actual = isWhole ? all : all.slice(0, most);
  return { actual, leftOut: all.length - actual.length };
}

function inputLinesOf(input: Recorded, reading: Reading): Line[] {
  const { key, name, kind, text, heard, subscriptions, expectedSubscriptions = null } = input;
  const { table, marblesFor } = lettersOf(input, reading);
  const sent = firstOf(heard, null, reading);
  const delivered = { ...sent, actual: marblesFor(sent.actual) };
  const starts = subscriptions.filter(({ letter }) => letter === '^');
  const isAsWritten = kind === 'hot' || (starts.length <= 1 && !starts[0]?.frame);
  const written = marblesOf(text ?? '')
    .map((marble, index) => ({ ...marble, step: isAsWritten ? heard[index]?.step : undefined }))
    .filter(({ frame }) => frame >= 0);
  const line = { name, text: null, expected: null, ...table() };
  const lines: Line[] = [{ ...line, key, role: 'input', text, actual: written }];
  if (expectedSubscriptions || subscriptions.some(({ frame }) => frame > 0)) {
    const expected = expectedSubscriptions && inOrderOf(subscriptions, expectedSubscriptions);
    const marbles = {
      text: input.subscriptionsText ?? null,
      letters: SUBSCRIPTIONS,
      expected,
      ...firstOf(subscriptions, expected, reading),
    };
    lines.push({ ...line, ...marbles, key: `${key} ^`, role: 'subscriptions' });
  }
  if (!isAsWritten && heard.length > 0) {
    lines.push({ ...line, ...delivered, key: `${key} sent`, role: 'delivered' });
  }
  return lines;
}

/** `expectSubscriptions` says nothing of the order within a frame, so the actual one is taken. */
function inOrderOf(actual: readonly Marble[], expected: readonly Marble[]): Marble[] {
  const left = [...expected];
  const matched = actual.flatMap(({ frame, letter }) => {
    const index = left.findIndex((other) => other.frame === frame && other.letter === letter);
    return index < 0 ? [] : left.splice(index, 1);
  });
  return [...matched, ...left].sort((a, b) => a.frame - b.frame);
}

function outputLineOf(output: Recorded, reading: Reading): Line {
  const { key, name, text } = output;
  const { table, marblesFor } = lettersOf(output, reading);
  const expected = output.expected ? marblesFor(output.expected) : null;
  const { actual: heard, leftOut } = firstOf(output.heard, expected, reading);
  const actual = marblesFor(heard);
  const index = (expected && firstDifference(expected, actual)?.index) ?? -1;
  return {
    key,
    name,
    role: 'output',
    text,
    expected,
    actual,
    leftOut,
    contrast: contrastIn(output.expected?.[index], heard[index], reading),
    ...table(),
  };
}

function contrastIn(wanted: Heard | undefined, got: Heard | undefined, reading: Reading): string {
  // A lesson has words of its own for its values.
  if (!wanted || wanted.frame !== got?.frame || reading.meaningOf) return '';
  const [a, b] = [wanted.notification, got.notification];
  if (a.kind === 'N' && b.kind === 'N') return contrastOf(a.value, b.value, reading.isEqual);
  return a.kind === 'E' && b.kind === 'E' ? contrastOf(a.error, b.error, reading.isEqual) : '';
}

/** Equal values get one letter: the test's own if it has one, and otherwise a spare one. */
function lettersOf(
  { text, values }: Recorded,
  { isEqual, meaningOf = valueAsText }: Reading,
): {
  marblesFor: (heard: readonly Heard[]) => Emitted[];
  table: () => Pick<Line, 'letters' | 'takesAnyLetter'>;
} {
  const takesAnyLetter = typeof values !== 'object';
  const written = marblesOf(text ?? '').flatMap(({ letter }) =>
    '|#'.includes(letter) ? [] : letter,
  );
  const known = new Map<string, unknown>(
    takesAnyLetter ? written.map((letter) => [letter, letter]) : Object.entries(values ?? {}),
  );
  for (const letter of written) known.set(letter, known.get(letter));
  const errors: unknown[] = [];
  const ends: Record<string, string> = {};

  const letterFor = (value: unknown): string => {
    const found = [...new Set([...written, ...known.keys()])].find((letter) =>
      isEqual(value, known.get(letter)),
    );
    if (found) return found;
    const own = /^\w$/.exec(valueAsText(value)) ?? [];
    const letter = [...own, ...SPARE].find((spare) => !known.has(spare)) ?? '?';
    // Once the letters have run out, one stands for all the rest.
    known.set(letter, letter === '?' ? 'other values' : value);
    return letter;
  };
  const letterOf = (notification: Heard['notification']): string => {
    if (notification.kind === 'N') return letterFor(notification.value);
    if (notification.kind === 'C') return ((ends['|'] = 'complete'), '|');
    errors.push(notification.error);
    const letter = isEqual(notification.error, errors[0]) ? '#' : '✗';
    ends[letter] = `error ${shortLiteralOf(notification.error)}`;
    return letter;
  };
  return {
    marblesFor: (heard) =>
      heard.map(({ frame, notification, step }) => ({
        frame,
        step,
        letter: letterOf(notification),
      })),
    table: () => {
      const meanings = [...known].map(
        ([letter, value]) => [letter, meaningOf(value, letter)] as const,
      );
      return { takesAnyLetter, letters: { ...Object.fromEntries(meanings), ...ends } };
    },
  };
}
