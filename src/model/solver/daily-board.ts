// The board of a date must be the same in every release. So the numbers are drawn here, by code
// that nothing else uses, and the solver only says whether complete logic clears a layout.
import { indexOf, neighboursOf } from '../grid.ts';
import { layoutOf, type Layout } from '../minefield.ts';
import { DAILY_FIELD } from '../shared/daily-field.ts';
import { finish, firstCleared, type Search } from './no-guess/search.ts';

export interface DailyBoard {
  readonly layout: Layout;
  readonly start: number;
}

const CELLS = DAILY_FIELD.columns * DAILY_FIELD.rows;

/** The first of the date's layouts that complete logic clears. The date is as in "2026-12-25". */
export function* dailySearch(date: string): Search<DailyBoard> {
  const { start, nextMines } = drawsOf(date);
  const layout = yield* firstCleared(start, () => {
    const mines = nextMines();
    return layoutOf(DAILY_FIELD, (cell) => mines.has(cell));
  });
  return { layout, start };
}

export function dailyBoard(date: string): DailyBoard {
  return finish(dailySearch(date));
}

/** The date's starting cell, which is off the edge, and its sequence of layouts. */
export function drawsOf(date: string): { start: number; nextMines: () => Set<number> } {
  const { columns, rows } = DAILY_FIELD;
  // The generator MINSTD. Its products stay below 2 ** 53, so every engine gives the same.
  let state = Number(date.replaceAll('-', ''));
  const below = (limit: number): number => (state = (state * 48_271) % 2_147_483_647) % limit;

  const column = 1 + below(columns - 2);
  const start = indexOf(DAILY_FIELD, { column, row: 1 + below(rows - 2) });
  const clear = [start, ...neighboursOf(DAILY_FIELD, start)];
  const nextMines = (): Set<number> => {
    const mines = new Set<number>();
    while (mines.size < DAILY_FIELD.mines) {
      const cell = below(CELLS);
      if (!clear.includes(cell)) mines.add(cell);
    }
    return mines;
  };
  return { start, nextMines };
}
