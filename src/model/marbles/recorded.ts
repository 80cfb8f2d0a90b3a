// Turns what the recorder heard into lines of letters.
import type { ObservableNotification } from 'rxjs';
import type { Emitted, Line, Result } from './result.ts';
import { framesIn, marblesOf, type Marble } from './text.ts';
import { describe, equals, shortened } from './values.ts';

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
  readonly heard: Heard[];
  readonly subscriptions: Emitted[];
  text: string | null;
  values?: unknown;
  /** What `TestScheduler` expects, of an output or of the subscriptions to an input. */
  expected?: readonly Heard[];
  expectedSubscriptions?: readonly Marble[];
}

const SPARE = [...'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'];
/** How many marbles are kept past the expected ones, and of a line that expects nothing. */
const MOST_EXTRA = 12;
const MOST_UNCHECKED = 60;
const SUBSCRIPTIONS = { '^': 'subscribe', '!': 'unsubscribe' };

export function resultOf(streams: readonly Recorded[]): Result {
  const lines = [
    ...streams.filter(({ kind }) => kind !== 'output').flatMap(inputLinesOf),
    ...streams.filter(({ kind }) => kind === 'output').map(outputLineOf),
  ].map(withinBounds);
  // Lines that are not shown leave gaps in the count.
  const shown = lines.flatMap(({ actual }) => actual.flatMap(({ step }) => step ?? []));
  const steps = new Map(shown.sort((a, b) => a - b).map((step, index) => [step, index + 1]));
  return {
    frames: Math.max(1, ...lines.map(({ text }) => framesIn(text ?? ''))),
    lines: lines.map((line) => ({
      ...line,
      actual: line.actual.map((marble) => ({ ...marble, step: steps.get(marble.step ?? 0) })),
    })),
  };
}

/** The first difference is always among the marbles that are kept. */
function withinBounds(line: Line): Line {
  const { role, expected, actual } = line;
  const most = expected ? expected.length + MOST_EXTRA : MOST_UNCHECKED;
  if (role === 'input' || actual.length <= most) return line;
  return { ...line, actual: actual.slice(0, most), leftOut: actual.length - most };
}

function inputLinesOf(input: Recorded): Line[] {
  const { key, name, kind, text, subscriptions, expectedSubscriptions = null } = input;
  const { table, marblesFor } = lettersOf(input);
  const heard = marblesFor(input.heard);
  const starts = subscriptions.filter(({ letter }) => letter === '^');
  const isAsWritten = kind === 'hot' || (starts.length <= 1 && !starts[0]?.frame);
  const written = marblesOf(text ?? '')
    .map((marble, index) => ({ ...marble, step: isAsWritten ? heard[index]?.step : undefined }))
    .filter(({ frame }) => frame >= 0);
  const line = { name, text: null, expected: null, ...table() };
  const lines: Line[] = [{ ...line, key, role: 'input', text, actual: written }];
  if (expectedSubscriptions || subscriptions.some(({ frame }) => frame > 0)) {
    const expected = expectedSubscriptions && inOrderOf(subscriptions, expectedSubscriptions);
    const marbles = { expected, actual: subscriptions };
    lines.push({
      ...line,
      key: `${key} ^`,
      role: 'subscriptions',
      letters: SUBSCRIPTIONS,
      ...marbles,
    });
  }
  if (!isAsWritten && heard.length > 0) {
    lines.push({ ...line, key: `${key} sent`, role: 'delivered', actual: heard });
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

function outputLineOf(output: Recorded): Line {
  const { key, name, text } = output;
  const { table, marblesFor } = lettersOf(output);
  const expected = output.expected ? marblesFor(output.expected) : null;
  const actual = marblesFor(output.heard);
  return { key, name, role: 'output', text, expected, actual, ...table() };
}

/** Equal values get one letter: the test's own if it has one, and otherwise a spare one. */
function lettersOf({ text, values }: Recorded): {
  marblesFor: (heard: readonly Heard[]) => Emitted[];
  table: () => Pick<Line, 'letters' | 'takesAnyLetter'>;
} {
  const takesAnyLetter = typeof values !== 'object';
  const written = marblesOf(text ?? '').filter(({ letter }) => !'|#'.includes(letter));
  const valueOf = (letter: string): unknown =>
    takesAnyLetter ? letter : (values as Record<string, unknown> | null)?.[letter];
  const letters = [...written.map(({ letter }) => letter), ...Object.keys(values ?? {})];
  const known = new Map(letters.map((letter) => [letter, valueOf(letter)]));
  const errors: unknown[] = [];

  const letterOf = (notification: Heard['notification']): string => {
    if (notification.kind === 'C') return '|';
    const value: unknown = notification.kind === 'E' ? notification.error : notification.value;
    if (notification.kind === 'E' && errors.length === 0) errors.push(value);
    if (notification.kind === 'E') return equals(value, errors[0]) ? '#' : '✗';
    for (const [letter, other] of known) if (equals(value, other)) return letter;
    const own = /^\w$/.test(describe(value).replaceAll("'", '')) ? [String(value)] : [];
    const letter = [...own, ...SPARE].find((spare) => !known.has(spare)) ?? '?';
    // Once the letters have run out, one stands for all the rest.
    known.set(letter, letter === '?' ? 'other values' : value);
    return letter;
  };
  const ends: Record<string, string> = {};
  return {
    marblesFor: (heard) =>
      heard.map(({ frame, notification, step }) => {
        const letter = letterOf(notification);
        if (notification.kind === 'C') ends[letter] = 'complete';
        if (notification.kind === 'E') ends[letter] = `error ${describe(notification.error)}`;
        return { frame, letter, step };
      }),
    table: () => {
      const meanings = [...known].map(([letter, value]): [string, string] => [
        letter,
        typeof value === 'string' ? shortened(value) : describe(value),
      ]);
      return { takesAnyLetter, letters: { ...Object.fromEntries(meanings), ...ends } };
    },
  };
}
