import { distinctUntilChanged, map, startWith, type Observable } from 'rxjs';
import type { Game } from '../../../../src/model/game.ts';

// The cells are counted and the turns are not, since a late subscriber has missed some turns.
export function progressOf({ cells, field, turn$ }: Game): Observable<number> {
  return turn$.pipe(
    startWith(null),
    map(() => cells.filter(({ clicked, content }) => clicked && content !== 'mine').length),
    map((open) => Math.floor((100 * open) / (cells.length - field.mines))),
    distinctUntilChanged(),
  );
}
