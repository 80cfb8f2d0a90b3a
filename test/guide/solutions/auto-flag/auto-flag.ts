import { filter, map, type Observable } from 'rxjs';
import type { Game } from '../../../../src/model/game.ts';
import { neighboursOf } from '../../../../src/model/grid.ts';
import type { Move } from '../../../../src/model/move.ts';

// One flag a turn: that flag's own turn then looks for the next. Sent all at once, the later
// flags would still be queued when the first one's turn found them again, and be marked twice.
export function flagsOf(game: Game): Observable<Move> {
  return game.turn$.pipe(
    filter(({ status }) => status === 'playing'),
    map(() => certainMineIn(game)),
    filter((cell) => cell !== null),
    map((cell): Move => ({ kind: 'mark', cell })),
  );
}

function certainMineIn({ cells, field }: Game): number | null {
  for (const [index, { face }] of cells.entries()) {
    const closed = neighboursOf(field, index).filter((other) => !cells[other]?.clicked);
    const unflagged = closed.find((other) => cells[other]?.face === 'covered');
    if (face === closed.length && unflagged !== undefined) return unflagged;
  }
  return null;
}
