import { Game } from '../../model/game.ts';
import type { App } from '../app/app.ts';

/** The games whose board can be solved from one cell, but perhaps from no other. */
const starts = new WeakMap<Game, number>();

/** Reveals a given board's starting cell, as a retry of it will do again. */
export function openStart(game: Game, cell: number): void {
  starts.set(game, cell);
  game.play({ kind: 'reveal', cell });
}

/** Has a retry begin where a no-guess or a shared board began. */
export function keepStarts({ session, game }: App): void {
  game.retried$.subscribe((former) => {
    const start = starts.get(former) ?? (former.mode === 'no-guess' ? firstOpened(former) : null);
    if (start !== null) openStart(session.game, start);
  });
}

/** The reveal that the mines were laid for. One before it may have been stopped by a mark. */
function firstOpened({ record }: Game): number | null {
  const blank = new Game({ ...record, layout: null }, { now: () => 0, random: () => 0 });
  for (const move of record.moves) {
    if (blank.needsMines(move)) return move.cell;
    blank.play(move);
  }
  return null;
}
