import type { Random } from '../../random.ts';
import { CLUE, UNKNOWN, type Knowledge } from '../knowledge.ts';
import type { Candidate } from './candidate.ts';
import { playSimply } from './playthrough.ts';
import { Pool } from './pool.ts';

/** How many stuck clues are compared to find one that few swaps will free. */
const CLUES_COMPARED = 3;
/** Breaching more of the walls at once takes fewer rounds, but clumps the mines. */
const SHARE_BREACHED = 0.25;

/**
 * Plays on from where logic has stuck, moving a few mines each time that it sticks again.
 *
 * Swapping unknown cells never spoils a simple deduction that has been made: the one-number rule
 * leaves its clue no unknown cell, and the two-number rule leaves only shared ones, which change
 * both numbers alike. So play need not start again, unless the unknown cells offer no swap.
 */
export function repair(knowledge: Knowledge, candidate: Candidate, random: Random): void {
  const { states, unknownAround } = knowledge;
  const unknown = new Pool([...candidate.places], random, (cell) => states[cell] === UNKNOWN);
  const bordering = new Pool([...states.keys()], random, (cell) => unknownAround[cell]! > 0);
  do {
    const clues = bordering.draw(CLUES_COMPARED, (cell) => states[cell] === CLUE);
    const cells = swapsToFree(clues, knowledge, candidate, unknown, random);
    if (!cells) return breachWalls(knowledge, candidate, random);
    for (const cell of cells) {
      const change = candidate.flip(cell);
      for (const other of knowledge.neighbours[cell]!) {
        if (states[other] === CLUE) knowledge.renumber(other, change);
      }
    }
  } while (!playSimply(knowledge, candidate));
}

/**
 * The fewest cells to flip so that one of these clues has only safe cells left, or failing that
 * only mines, with as many other unknown cells to keep the mine count. Null if there are none.
 */
function swapsToFree(
  clues: readonly number[],
  { states, neighbours }: Knowledge,
  { mines }: Candidate,
  unknown: Pool,
  random: Random,
): number[] | null {
  for (const leaving of [1, 0]) {
    const options = clues.map((clue) => {
      const around = neighbours[clue]!;
      const cells = around.filter((cell) => states[cell] === UNKNOWN && mines[cell] === leaving);
      return { around, cells };
    });
    for (const { around, cells } of options.sort((a, b) => a.cells.length - b.cells.length)) {
      const suits = (cell: number): boolean =>
        states[cell] === UNKNOWN && mines[cell] !== leaving && !around.includes(cell);
      // A mine that moves only one step keeps the board as even as it was drawn.
      const nextDoor = new Pool([...new Set(cells.flatMap((cell) => neighbours[cell]!))], random);
      for (const pool of [nextDoor, unknown]) {
        const partners = pool.draw(cells.length, suits);
        if (partners.length === cells.length) return [...cells, ...partners];
      }
    }
  }
  return null;
}

/**
 * The last resort, for cells that are walled in by mines or left over at the end: some of the safe
 * ones take mines from their walls. That may spoil a deduction, so play has to start again.
 */
function breachWalls(
  { states, unknownAround }: Knowledge,
  candidate: Candidate,
  random: Random,
): void {
  const { mines, places } = candidate;
  const safeCells = places.filter((cell) => states[cell] === UNKNOWN && !mines[cell]);
  const laid = places.filter((cell) => mines[cell]);
  const walls = laid.filter((cell) => states[cell] !== UNKNOWN && unknownAround[cell]! > 0);
  const donors = walls.length > 0 ? walls : laid;
  const swaps = Math.ceil(Math.min(safeCells.length, donors.length) * SHARE_BREACHED);
  for (const cells of [safeCells, donors]) {
    for (const cell of new Pool(cells, random).draw(swaps)) candidate.flip(cell);
  }
}
