import { refuse } from '../checks.ts';
import { fieldOf, fieldProblem, layoutProblem, type Field, type Layout } from '../minefield.ts';
import {
  mainPresetOf,
  noGuessProblem,
  PRESET_IDS,
  PRESETS,
  type Choice,
} from '../shared/presets.ts';
import type { Mode } from '../record.ts';
import { modeWith, switchesOf } from '../shared/modes.ts';

/** What `#preset=…`, `#columns=…` or `#layout=…` asks for. */
export interface BoardLink {
  readonly board: Choice;
  readonly mode: Mode;
  readonly layout?: Layout;
  readonly seed?: number;
}

export const BOARD_KEYS = [
  'layout',
  'preset',
  'columns',
  'rows',
  'mines',
  'seed',
  'noguess',
  'ranked',
] as const;

/** Text as typed, or undefined where it was left out. */
type Typed<Key extends string> = Partial<Record<Key, string>>;
type Link = Typed<(typeof BOARD_KEYS)[number]>;

/** Throws an error that names the cause. */
export function parseBoardLink(link: Link): BoardLink {
  const mode = modeOf(link);
  if (link.layout !== undefined) {
    const layout = link.layout.trim().split('-');
    refuse(layoutProblem(layout));
    if (mode !== 'classic') refuse(`A given layout cannot be a ${mode} game.`);
    return { board: fieldOf(layout), mode, layout };
  }

  const { noGuess, ranked } = switchesOf(mode);
  const board = choiceOf(link);
  const seed = link.seed === undefined ? undefined : wholeNumber('The seed', link.seed);
  if (ranked && seed !== undefined) refuse('A game with a seed cannot be ranked.');
  if (ranked && !mainPresetOf(board)) {
    refuse('Only Beginner, Intermediate and Expert can be ranked.');
  }
  if (noGuess) refuse(noGuessProblem(board));
  return { board, mode, seed };
}

/** Reads a custom board, from a link or from a form. Throws an error that names the cause. */
export function parseField(typed: Typed<keyof Field>): Field {
  const field = {
    columns: numberIn(typed.columns),
    rows: numberIn(typed.rows),
    mines: numberIn(typed.mines),
  };
  const problem = fieldProblem(field);
  // The problem says which number is wrong, but cannot quote one that is no number.
  const unreadable = (['columns', 'rows', 'mines'] as const).find(
    (key) => Number.isNaN(field[key]) && problem?.toLowerCase().startsWith(key),
  );
  refuse(unreadable ? `${problem?.slice(0, -1)}, ${given(typed[unreadable])}.` : problem);
  return field;
}

function choiceOf(link: Link): Choice {
  if (link.preset === undefined) {
    const isCustom = (link.columns ?? link.rows ?? link.mines) !== undefined;
    return isCustom ? parseField(link) : PRESETS.beginner;
  }
  const id = PRESET_IDS.find((id) => id === link.preset?.trim().toLowerCase());
  if (id) return PRESETS[id];
  throw new RangeError(
    `The preset must be one of ${PRESET_IDS.join(', ')}, ${given(link.preset)}.`,
  );
}

function modeOf(link: Link): Mode {
  const [noGuess, ranked] = (['noguess', 'ranked'] as const).map((key) => {
    const value = link[key] ?? '0';
    if (value !== '0' && value !== '1') refuse(`"${key}" must be 0 or 1, ${given(value)}.`);
    return value === '1';
  });
  return modeWith('classic', { noGuess, ranked });
}

function wholeNumber(name: string, text: string): number {
  const number = numberIn(text);
  if (!Number.isSafeInteger(number)) {
    refuse(`${name} must be a whole number of up to 15 digits, ${given(text)}.`);
  }
  return number;
}

/** Stricter than `Number`, which reads "" as 0 and "0x10" as 16. */
function numberIn(text = ''): number {
  return /^-?\d{1,20}(\.\d+)?$/.test(text.trim()) ? Number(text) : NaN;
}

function given(text = ''): string {
  return text.trim() === '' ? 'but it is missing' : `not "${text.slice(0, 40)}"`;
}
