import { csvText } from '../shared/csv.ts';
import { nameOf } from '../shared/presets.ts';
import { efficiencyOf, speedOf } from '../records/measures.ts';
import type { HistoryEntry } from '../records/history-entry.ts';

const COLUMNS: Record<string, (entry: HistoryEntry) => string | number | undefined> = {
  // The name is first so that its quotes hold even where a spreadsheet splits lines at semicolons.
  Name: ({ name }) => csvText(name),
  'Ended (UTC)': ({ endedAt }) => new Date(endedAt).toISOString().slice(0, 19).replace('T', ' '),
  Board: ({ record }) => csvText(nameOf(record)),
  Columns: ({ record }) => record.columns,
  Rows: ({ record }) => record.rows,
  Mines: ({ record }) => record.mines,
  Mode: ({ record }) => record.mode,
  Practice: ({ record }) => (record.practice ? 'yes' : 'no'),
  Result: ({ outcome }) => outcome,
  'Time (s)': ({ timeMs }) => (timeMs / 1000).toFixed(3),
  '3BV': ({ bbbv }) => bbbv,
  'Solved 3BV': ({ solvedBbbv }) => solvedBbbv,
  '3BV/s': ({ solvedBbbv, timeMs }) => speedOf(solvedBbbv, timeMs)?.toFixed(3),
  Clicks: ({ clicks }) => clicks,
  'Efficiency (%)': ({ solvedBbbv, clicks }) => efficiencyOf(solvedBbbv, clicks)?.toFixed(1),
};

/** Without the byte order mark, Excel would not read the file as UTF-8. */
export const CSV_HEADER = `\uFEFF${Object.keys(COLUMNS).join()}\r\n`;

export function csvLineOf(entry: HistoryEntry): string {
  const cells = Object.values(COLUMNS).map((cellOf) => cellOf(entry) ?? '');
  return `${cells.join()}\r\n`;
}
