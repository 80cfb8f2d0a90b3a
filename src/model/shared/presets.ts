import type { Field } from '../minefield.ts';
import { counted } from './words.ts';

/** A board that a player can choose. */
export interface Choice extends Field {
  /** Whether even the first click can lose. */
  readonly unprotected?: boolean;
}

export const PRESETS = {
  beginner: { columns: 9, rows: 9, mines: 10 },
  intermediate: { columns: 16, rows: 16, mines: 40 },
  expert: { columns: 30, rows: 16, mines: 99 },
  easy: { columns: 8, rows: 8, mines: 10 },
  wide: { columns: 32, rows: 16, mines: 99 },
  classroom: { columns: 20, rows: 20, mines: 100 },
  desktop: { columns: 16, rows: 12, mines: 38 },
  'fifty-fifty': { columns: 2, rows: 1, mines: 1, unprotected: true },
} as const satisfies Record<string, Choice>;

export type PresetId = keyof typeof PRESETS;

export const PRESET_IDS = Object.keys(PRESETS) as PresetId[];

/** The three classic boards. They are one click away, and only they are ranked. */
export const MAIN_PRESETS = ['beginner', 'intermediate', 'expert'] as const;

export type MainPreset = (typeof MAIN_PRESETS)[number];

export function sameField(a: Field, b: Field): boolean {
  return a.columns === b.columns && a.rows === b.rows && a.mines === b.mines;
}

export function mainPresetOf(field: Field): MainPreset | undefined {
  return MAIN_PRESETS.find((id) => sameField(PRESETS[id], field));
}

const MOST_NO_GUESS_PERCENT = 40;

/** Why this board cannot be a no-guess one, or null if it can. */
export function noGuessProblem({ columns, rows, mines }: Field): string | null {
  const most = Math.floor((columns * rows * MOST_NO_GUESS_PERCENT) / 100);
  const limit = `${MOST_NO_GUESS_PERCENT} % mines, which is ${most} on a ${columns} × ${rows} board`;
  return mines > most ? `A no-guess board can have at most ${limit}, not ${mines}.` : null;
}

/** "Expert" for a preset, and "12 × 7, 20 mines" for any other board. */
export function nameOf(field: Field): string {
  const id = PRESET_IDS.find((id) => sameField(PRESETS[id], field));
  if (id) return id.charAt(0).toUpperCase() + id.slice(1);
  return describe(field);
}

export function describe({ columns, rows, mines }: Field): string {
  return `${columns} × ${rows}, ${counted(mines, 'mine')}`;
}
