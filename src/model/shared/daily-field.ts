import type { Game } from '../game.ts';
import type { Field } from '../minefield.ts';
import { sameField } from './presets.ts';

/** Apart from the daily board's maker, because the first load needs it to know a resumed one. */
export const DAILY_FIELD: Field = { columns: 18, rows: 12, mines: 42 };

/** Whether a game could be on a daily board. Only the solver can tell for sure. */
export function isDailySized({ practice, field }: Game): boolean {
  return practice && sameField(field, DAILY_FIELD);
}
