import { differenceInWords, letterInWords } from '../../../model/marbles/explanation.ts';
import type { Problem } from '../../../model/marbles/reports.ts';
import { differenceOf, type Line, type Result, type Step } from '../../../model/marbles/result.ts';
import type { Marble } from '../../../model/marbles/text.ts';

const EVENTS: Readonly<Record<string, string>> = {
  '^': 'is subscribed to',
  '!': 'is unsubscribed from',
  '|': 'completes',
};

export function marbleInWords(line: Line, { letter, frame }: Marble): string {
  return `${letterInWords(line, letter)} in frame ${frame}`;
}

export function stepInWords(step: Step): string {
  const { line, letter, frame } = step;
  const event = EVENTS[letter];
  return `${line.name} ${event ? `${event} in frame ${frame}` : `emits ${marbleInWords(line, step)}`}.`;
}

export function problemInWords({ message, file, line }: Problem): string {
  return file && line ? `${file}, line ${line}: ${message}` : message;
}

/** Says what a diagram leaves out. Empty if it is whole. */
export function leftOutInWords({ lines, traced }: Result): string {
  const cuts = lines.flatMap(({ name, role, actual: { length }, leftOut }) => {
    const what = role === 'subscriptions' ? 'subscription marbles' : 'marbles';
    return leftOut ? `the first ${length} of the ${length + leftOut} ${what} of ${name}` : [];
  });
  if (traced?.isCut) cuts.push(`the operators up to frame ${traced.trace.events.at(-1)?.frame}`);
  return cuts.length > 0 ? `The diagram shows only ${cuts.join(', and ')}.` : '';
}

/** An error comes before a difference, which it has probably caused. */
export function verdictOf(result: Result, failure: Problem | null = null): string {
  const difference = differenceOf(result);
  if (failure && (failure.kind === 'error' || !difference)) return problemInWords(failure);
  return difference
    ? differenceInWords(result, difference)
    : 'The test passes: every marble is as expected.';
}
