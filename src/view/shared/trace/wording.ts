import { FACES, STATUSES } from '../../../model/marbles/letters.ts';
import type { Place, Trace, TraceEvent } from '../../../model/trace/trace.ts';

/** Says more about an event, such as its cell. */
export type Remark = (event: TraceEvent) => string;

const SIGNS = { subscribe: '[', unsubscribe: '!', complete: '|', error: '#' };
const ENDS = { subscribe: 'subscribed to', unsubscribe: 'cancelled', complete: 'completed' };

/** Labels that are not a word's first letter, as in an exported test. Capitals go down, and small letters up. */
const LABELS: ReadonlyMap<unknown, string> = new Map<unknown, string>([
  ...[...Object.entries(FACES), ...Object.entries(STATUSES)].map(
    ([letter, value]) => [value, letter] as const,
  ),
  ...Object.entries({
    'left-down': 'L',
    'shift-left-down': 'S',
    'right-down': 'R',
    'middle-down': 'M',
    move: '›',
    resume: 'u',
    hidden: '?',
    wasted: '×',
    refused: '×',
    undefined: '•',
  }),
]);

/** The gist of a value: an object's kind, or else all of it. */
export function gistOf({ kind, value }: TraceEvent): string {
  if (kind !== 'next' && kind !== 'error') return ENDS[kind];
  return /^\{.*\bkind: '([\w-]+)'/.exec(value)?.[1] ?? value;
}

/** What fits on a marble. */
export function labelOf(event: TraceEvent): string {
  if (event.kind !== 'next') return SIGNS[event.kind];
  const gist = gistOf(event);
  if (/^(-?\d{1,4}|.{1,2})$/u.test(event.value)) return gist;
  // A short list or object has a letter for each of its values.
  const items = /^[[{]/.test(gist) ? gist.replace(/[\w$]+: /g, '').split(', ') : [gist];
  const letters = items.map((item) => /\d+|\p{L}/u.exec(item)?.[0] ?? '•').join('');
  return LABELS.get(gist) ?? (letters.length <= 3 ? letters : '…');
}

export function placeInWords({ file, line }: Place): string {
  return file ? `${file.split('/').slice(-2).join('/')}:${line}` : '';
}

/** "map: 3", or "interval: cancelled". */
export function eventInWords({ lanes }: Trace, event: TraceEvent, name?: string): string {
  const { place, name: own } = lanes[event.lane]!;
  const { kind, value } = event;
  const words =
    kind === 'next'
      ? value || 'an empty string'
      : kind === 'error'
        ? `failed with ${value}`
        : ENDS[kind];
  return `${name ?? own ?? ((place.kind === 'subject' && place.label) || place.name)}: ${words}`;
}
