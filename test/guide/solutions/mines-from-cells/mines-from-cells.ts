import { combineLatest, distinctUntilChanged, map, type Observable } from 'rxjs';
import type { Game } from '../../../../src/model/game.ts';
import { inRows } from '../../../../src/model/grid.ts';

export function minesLeftOf({ cells, field }: Pick<Game, 'cells' | 'field'>): Observable<number> {
  const flags = cells.map((cell) => cell.mark$.pipe(map((mark) => Number(mark === 'flag'))));
  return sumInTree(flags).pipe(map((count) => field.mines - count));
}

// A sum changes with every flag, so each change climbs to the root. "All" hardly ever changes.
function sumInTree(sources: Observable<number>[]): Observable<number> {
  if (sources.length > 16) return sumInTree(inRows(sources, 16).map(sumInTree));
  return combineLatest(sources).pipe(
    map((values) => values.reduce((sum, value) => sum + value, 0)),
    distinctUntilChanged(),
  );
}
