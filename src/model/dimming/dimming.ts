import { map, startWith, type Observable } from 'rxjs';
import type { Game } from '../game.ts';
import { neighboursOf } from '../grid.ts';

/** The numbers that have as many flags around them as they ask for, now and after each move. */
export function flaggedNumbersOf(game: Game): Observable<number[]> {
  const { cells, field } = game;
  const hasItsFlags = (cell: number): boolean => {
    const { face } = cells[cell]!;
    if (typeof face !== 'number' || face === 0) return false;
    return (
      neighboursOf(field, cell).filter((other) => cells[other]!.face === 'flag').length === face
    );
  };
  return game.turn$.pipe(
    startWith(null),
    // A paused board gives nothing away, and a finished one is shown in full.
    map(() => (game.status === 'playing' ? [...cells.keys()].filter(hasItsFlags) : [])),
  );
}
