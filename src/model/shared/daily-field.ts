import type { Field } from '../minefield.ts';

/** Apart from the daily board's maker, because the first load needs it to know a resumed one. */
export const DAILY_FIELD: Field = { columns: 18, rows: 12, mines: 42 };
