import type { Face } from '../cell.ts';
import type { Cue } from '../shared/cues.ts';
import type { Status } from '../status.ts';
import { literalOf } from './values.ts';

/** What each character of a marble diagram stands for. */
export type Letters<T = unknown> = Readonly<Record<string, T>>;

export const BOOLEANS: Letters<boolean> = { t: true, f: false };
export const DIGITS: Letters<number> = Object.fromEntries(
  [...'0123456789'].map((digit) => [digit, Number(digit)]),
);
export const STATUSES: Letters<Status> = {
  r: 'ready',
  p: 'playing',
  z: 'paused',
  w: 'won',
  l: 'lost',
};
export const CUES: Letters<Cue> = { r: 'reveal', m: 'mark', w: 'won', l: 'lost' };
export const FACES: Letters<Face> = {
  ...DIGITS,
  c: 'covered',
  f: 'flag',
  q: 'question',
  g: 'mine-found',
  m: 'mine-missed',
  x: 'mine-hit',
  F: 'wrong-flag',
  Q: 'wrong-question',
};

const SPARE = [...'abcdefghijklmnopqrstuvwxyz'];

export function letterOf(letters: Letters, value: unknown): string | undefined {
  const literal = literalOf(value);
  return Object.keys(letters).find((letter) => literalOf(letters[letter]) === literal);
}

/** Letters for just these values: the known ones, then spare ones. Null if they run out. */
export function lettersFor(values: readonly unknown[], known: Letters): Letters | null {
  const spare = SPARE.filter((letter) => !(letter in known));
  const letters: Record<string, unknown> = {};
  for (const value of values) {
    const letter = letterOf(letters, value) ?? letterOf(known, value) ?? spare.shift();
    if (!letter) return null;
    letters[letter] = value;
  }
  return letters;
}
