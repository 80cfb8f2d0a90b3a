// A proof as the page draws it: pictures with a sentence each. All of it is plain data.
import { counted } from '../../shared/words.ts';
import { listed } from '../phrases.ts';

/** An open number, and how many mines it needs besides the known ones. */
export interface ShownNumber {
  readonly cell: number;
  readonly number: number;
  readonly needs: number;
}

/** Covered cells that are counted together. */
export interface CountedCells {
  readonly cells: readonly number[];
  /** How many mines they hold: "2", "≤1" or "≥3". */
  readonly holds: string;
}

/** What a covered cell has turned out to be. */
export interface KnownCell {
  readonly cell: number;
  readonly isMine: boolean;
  /** Whether that is so only under a supposition, which the proof goes on to refute. */
  readonly isSupposed: boolean;
  /** Whether this very step finds it. */
  readonly isNew: boolean;
}

export interface Picture {
  readonly numbers: readonly ShownNumber[];
  readonly groups: readonly CountedCells[];
  readonly known: readonly KnownCell[];
}

/** Covered cells that a sentence points at. */
export interface NamedCells {
  readonly cells: readonly number[];
  readonly as: 'mine' | 'safe' | 'shared' | 'known';
}

/** Words, and things in the picture: the eye finds those by their marks, the ear by their places. */
export type Sentence = readonly (string | ShownNumber | NamedCells)[];

export interface ProofStep extends Picture {
  readonly sentence: Sentence;
}

/** A longer list of places cannot be held in the head. */
const MOST_PLACES = 8;

/** Builds a sentence from a template: say`${clue} needs ${count}`. Sentences may be nested. */
export function say(
  words: TemplateStringsArray,
  ...things: (number | Sentence[number] | Sentence)[]
): Sentence {
  return words.flatMap((text, index) => {
    const thing = things[index] ?? [];
    return [text, typeof thing === 'number' ? String(thing) : thing].flat();
  });
}

/** "A, B and C". More numbers than can be held in the head are only counted. */
export function namesOf(numbers: readonly ShownNumber[]): Sentence {
  if (numbers.length > MOST_PLACES) return say`the ${numbers.length} lettered numbers`;
  return numbers.flatMap((number, index) => {
    if (index === 0) return [number];
    return [index === numbers.length - 1 ? ' and ' : ', ', number];
  });
}

/** "The 2 at row 3, column 5 already has its 2 mines, so row 4, column 5 is safe." */
export function withPlaces(sentence: Sentence, placeOf: (cell: number) => string): string {
  const parts = sentence.map((part) => {
    if (typeof part === 'string') return part;
    if ('number' in part) return `the ${part.number} at ${placeOf(part.cell)}`;
    const { cells, as } = part;
    const places = cells.length > MOST_PLACES ? null : listed(cells.map(placeOf));
    if (as === 'known') return places ? `${cells.length} (${places})` : String(cells.length);
    return places ?? counted(cells.length, 'cell');
  });
  const text = parts.join('');
  return text.charAt(0).toUpperCase() + text.slice(1);
}
