import type { Budget } from '../budget.ts';
import { CLUE, type Knowledge } from '../knowledge.ts';

/** What a mine shows, in place of a number. */
export const BANG = 9;

/**
 * Lists every layout of the unknown `cells` that fits, as what each of those cells would show:
 * `BANG`, or how many of them are mines around it. Cells that share clues should come together.
 */
export function layoutsOf(
  knowledge: Knowledge,
  cells: readonly number[],
  budget: Budget,
): Uint8Array[] {
  const { states, neighbours } = knowledge;
  const cluesOf = cells.map((cell) => neighbours[cell]!.filter((other) => states[other] === CLUE));
  const nearTo = cells.map((cell) =>
    neighbours[cell]!.map((other) => cells.indexOf(other)).filter((i) => i !== -1),
  );
  const wanted = knowledge.minesWanted.slice();
  const room = knowledge.unknownAround.slice();
  const mines: number[] = [];
  const layouts: Uint8Array[] = [];

  const record = (): void => {
    const shows = new Uint8Array(cells.length);
    for (const mine of mines) for (const i of nearTo[mine]!) shows[i]!++;
    for (const mine of mines) shows[mine] = BANG;
    layouts.push(shows);
  };

  const fillFrom = (i: number): void => {
    budget.spend(1);
    const minesLeft = knowledge.minesLeft - mines.length;
    if (minesLeft > cells.length - i) return;
    if (i === cells.length) return record();
    const clues = cluesOf[i]!;
    for (const clue of clues) room[clue]!--;
    if (clues.every((clue) => wanted[clue]! <= room[clue]!)) fillFrom(i + 1);
    if (minesLeft > 0 && clues.every((clue) => wanted[clue]! > 0)) {
      for (const clue of clues) wanted[clue]!--;
      mines.push(i);
      fillFrom(i + 1);
      mines.pop();
      for (const clue of clues) wanted[clue]!++;
    }
    for (const clue of clues) room[clue]!++;
  };

  fillFrom(0);
  return layouts;
}
