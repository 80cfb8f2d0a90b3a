import { combineLatest, distinctUntilChanged, map, sample, startWith, type Observable } from 'rxjs';
import type { Game } from '../../../../src/model/game.ts';

export function cellsLeftOf({ cells, field, turn$ }: Game): Observable<number> {
  const safe = cells.length - field.mines;
  // The contents are read at each emission, because a new game has no mines yet.
  const isSafeAndOpen = (clicked: boolean, index: number): boolean =>
    clicked && cells[index]?.content !== 'mine';
  return combineLatest(cells.map((cell) => cell.clicked$)).pipe(
    sample(turn$),
    map((clicks) => safe - clicks.filter(isSafeAndOpen).length),
    startWith(safe),
    distinctUntilChanged(),
  );
}
