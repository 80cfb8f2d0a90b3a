import { first } from 'rxjs';
import type { GameRecord } from '../record.ts';
import { replay } from '../records/replay.ts';

/** The first cell that a game opened, unless it was a mine. A no-guess board is solved from there. */
export function startOf(record: GameRecord): number | null {
  let start: number | null = null;
  replay(record, undefined, ({ turn$ }) => {
    turn$.pipe(first(({ effect }) => effect.kind === 'open', null)).subscribe((turn) => {
      if (turn && turn.status !== 'lost' && 'cell' in turn.move) start = turn.move.cell;
    });
  });
  return start;
}
