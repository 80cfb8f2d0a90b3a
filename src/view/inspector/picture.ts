import type { Size } from '../../model/grid.ts';
import { bunchesOf, type Bunch } from '../../model/inspector/columns.ts';
import type { InspectorState } from '../../model/inspector/inspection.ts';
import { laneKeyOf, type LaneEntry } from '../../model/inspector/lanes.ts';
import { FACES, STATUSES } from '../../model/marbles/letters.ts';
import type { Step } from '../../model/inspector/steps.ts';
import { stepInWords } from './wording.ts';
import type { Picture } from '../shared/marbles/diagram.ts';
import type { Lane, Marble } from '../shared/marbles/lane.ts';
import { toneOf } from '../shared/marbles/tones.ts';

/** Labels that are not a word's first letter. Capitals go down, and small letters up. */
const LABELS: Readonly<Record<string, string>> = {
  'left-down': 'L',
  'shift-left-down': 'S',
  'right-down': 'R',
  'middle-down': 'M',
  move: '›',
  resume: 'u',
  hidden: '?',
  wasted: '×',
  refused: '×',
  subscribe: '[',
  unsubscribe: ']',
};

/** The same letters as in an exported test. */
const LETTERS = new Map<unknown, string>(
  [...Object.entries(FACES), ...Object.entries(STATUSES)].map(([letter, value]) => [value, letter]),
);

/** These have a lane only once they have a marble. */
const RARE = ['game', 'touch'];

const STATES: Readonly<Record<string, string>> = { subscribe: 'running', unsubscribe: 'cancelled' };

/** The lanes of a state, with the value that each holds at the cursor. */
export function pictureOf(
  size: Size,
  { steps, place, isLive }: InspectorState,
  shown: readonly LaneEntry[],
): Picture & { bunches: Bunch[] } {
  const cursor = steps[place];
  const selected = isLive ? null : (cursor ?? null);
  const bunches = bunchesOf(steps, selected);
  const byLane = new Map<string, Marble[]>(shown.map(({ key }) => [key, []]));
  const latest = new Map<string, Step>();
  let column = 0;

  for (const bunch of bunches) {
    const isFuture = cursor !== undefined && bunch.first.id > cursor.id;
    const key = laneKeyOf(bunch.last);
    byLane.get(key)?.push(new StepMarble(size, bunch, selected, isFuture));
    if (isFuture) continue;
    latest.set(key, bunch.last);
    column = bunch.column;
  }

  const lanes = shown
    .filter(({ key }) => !RARE.includes(key) || byLane.get(key)?.length)
    .map(({ key, name, group }, index, all): Lane => {
      const startsGroup = all[index - 1]?.group !== group;
      const step = latest.get(key);
      const value = step && key !== 'ticks' ? (STATES[wordOf(step)] ?? wordOf(step)) : '';
      const note = startsGroup ? group : '';
      return { key, name, note, value, startsGroup, marbles: byLane.get(key) ?? [] };
    });
  return { lanes, columns: (bunches.at(-1)?.column ?? 0) + 1, cursor: column, bunches };
}

export function bunchInWords(size: Size, { last, count }: Bunch): string {
  if (last.lane === 'ticks') return stepInWords(size, last);
  return stepInWords(size, last) + (count > 1 ? `, the last of ${count} emissions` : '');
}

/** Few marbles of a long game are ever drawn, so each works out its words only when asked. */
class StepMarble implements Marble {
  readonly key: number;
  readonly column: number;
  readonly #size: Size;
  readonly #bunch: Bunch;
  readonly #selected: Step | null;
  readonly #isFuture: boolean;

  constructor(size: Size, bunch: Bunch, selected: Step | null, isFuture: boolean) {
    this.key = bunch.first.id;
    this.column = bunch.column;
    this.#size = size;
    this.#bunch = bunch;
    this.#selected = selected;
    this.#isFuture = isFuture;
  }

  get looks(): Marble['looks'] {
    const { last, count } = this.#bunch;
    const isRelated = Boolean(last.cause) && last.cause === this.#selected?.cause;
    return [
      last.id === this.#selected?.id && 'current',
      this.#isFuture ? 'future' : isRelated && 'related',
      count > 1 && 'many',
      last.lane === 'interval' && (last.value === 'subscribe' ? 'start' : 'stop'),
    ];
  }

  get label(): string {
    const { last, count } = this.#bunch;
    if (last.lane === 'ticks' || (last.lane === 'faces' && count > 1)) return `×${count}`;
    const word = wordOf(last);
    if (/^-?\d{1,4}$/.test(word)) return word;
    if (last.lane === 'watched') return /\w/.exec(word)?.[0] ?? '•';
    return LABELS[word] ?? LETTERS.get(word) ?? word.charAt(0);
  }

  get title(): string {
    return bunchInWords(this.#size, this.#bunch);
  }

  get tone(): Marble['tone'] {
    const { last } = this.#bunch;
    if (last.lane === 'ticks' || last.lane === 'seconds') return 'teal';
    if (last.lane === 'lost' && last.value) return 'red';
    return toneOf(last.lane === 'turn' ? last.value.effect : last.value);
  }
}

function wordOf(step: Step): string {
  if (step.lane === 'turn') return step.value.effect.kind;
  if (step.lane === 'watched') return step.value.text;
  if (step.lane === 'game') return 'new game';
  const { value } = step;
  return typeof value === 'object' && value !== null ? value.kind : String(value);
}
