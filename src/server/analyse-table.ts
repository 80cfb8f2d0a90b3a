import { printable } from '../model/formats/text.ts';
import { efficiencyOf, speedOf, totalClicks } from '../model/records/measures.ts';
import type { Analysis, BoardMeasures, GameMeasures } from '../model/replay/analysis.ts';

export interface Row {
  readonly file: string;
  readonly player: string;
  readonly analysis: Analysis;
}

type Value = string | number | undefined;

interface Column {
  readonly title: string;
  readonly isText?: boolean;
  readonly valueOf: (row: Row) => Value;
}

/** A board with no game has no value in such a column. */
function ofGame(read: (game: BoardMeasures & GameMeasures) => Value): Column['valueOf'] {
  return ({ analysis }) => ('outcome' in analysis ? read(analysis) : undefined);
}

const COLUMNS: readonly Column[] = [
  { title: 'File', isText: true, valueOf: ({ file }) => file },
  {
    title: 'Board',
    isText: true,
    valueOf: ({ analysis }) => `${analysis.columns}x${analysis.rows}/${analysis.mines}`,
  },
  { title: 'Outcome', isText: true, valueOf: ofGame(({ outcome }) => outcome) },
  {
    title: 'Time',
    valueOf: ofGame(({ timeMs }) => (timeMs === undefined ? timeMs : (timeMs / 1000).toFixed(3))),
  },
  { title: '3BV', valueOf: ({ analysis }) => analysis.bbbv },
  { title: 'Solved', valueOf: ofGame(({ solvedBbbv }) => solvedBbbv) },
  {
    title: '3BV/s',
    valueOf: ofGame((game) => speedOf(game.solvedBbbv, game.timeMs ?? 0)?.toFixed(2)),
  },
  { title: 'Left', valueOf: ofGame(({ leftClicks }) => leftClicks) },
  { title: 'Right', valueOf: ofGame(({ rightClicks }) => rightClicks) },
  { title: 'Chords', valueOf: ofGame(({ chords }) => chords) },
  {
    title: 'Eff%',
    valueOf: ofGame((game) => efficiencyOf(game.solvedBbbv, totalClicks(game))?.toFixed(0)),
  },
  { title: 'Openings', valueOf: ({ analysis }) => analysis.openings },
  { title: 'Islands', valueOf: ({ analysis }) => analysis.islands },
  { title: 'ZiNi', valueOf: ({ analysis }) => analysis.zini },
  // Last, where a name in wide characters pushes nothing out of line.
  { title: 'Player', isText: true, valueOf: ({ player }) => player || undefined },
];

export function tableOf(rows: readonly Row[]): string {
  const columns = COLUMNS.map(({ title, isText, valueOf }) => {
    const cells = [title, ...rows.map((row) => printable(String(valueOf(row) ?? '-')))];
    const width = cells.reduce((widest, cell) => Math.max(widest, widthOf(cell)), 0);
    return cells.map((cell) => {
      const padding = ' '.repeat(width - widthOf(cell));
      return isText ? cell + padding : padding + cell;
    });
  });
  const lineAt = (line: number): string => columns.map((cells) => cells[line]).join('  ');
  return Array.from({ length: rows.length + 1 }, (_, line) => lineAt(line).trimEnd()).join('\n');
}

/** A terminal gives Chinese, Japanese and Korean characters two places each. */
function widthOf(text: string): number {
  const wide = text.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu) ?? [];
  return [...text].length + wide.length;
}
