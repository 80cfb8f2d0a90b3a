import { CLUE, UNKNOWN, type Knowledge } from './knowledge.ts';
import { touches } from './neighbours.ts';

/**
 * Applies the two simple rules until neither has more to say.
 * Returns a clue that turns out to be impossible to meet, or null if none does.
 */
export function settle(knowledge: Knowledge): number | null {
  for (;;) {
    const brokenClue = applyOneNumberRule(knowledge);
    if (brokenClue !== null || !applyTwoNumberRule(knowledge)) return brokenClue;
  }
}

/**
 * A clue that wants no more mines has only safe neighbours left; one that wants as many as it has
 * unknown neighbours has only mines. Returns a clue that cannot be met, or null.
 */
export function applyOneNumberRule(knowledge: Knowledge): number | null {
  const { states, steps, minesWanted, unknownAround } = knowledge;
  for (let clue; (clue = knowledge.takeDecisiveClue()) !== undefined;) {
    const wanted = minesWanted[clue]!;
    if (wanted < 0 || wanted > unknownAround[clue]!) return clue;
    // A repair may have renumbered the clue since it was noticed.
    if (wanted > 0 && wanted < unknownAround[clue]!) continue;
    const around = steps[clue]!;
    for (let i = 0; unknownAround[clue]! > 0; i++) {
      const cell = clue + around[i]!;
      if (states[cell] === UNKNOWN) knowledge.decide(cell, wanted > 0);
    }
  }
  return null;
}

/**
 * The cells that two clues share count for both. So if one clue wants as many more mines than the
 * other as it has cells of its own, those are all mines, and the other's own cells are all safe.
 *
 *     a b c d      The 2 wants one more than the 1, and has one cell of its own:
 *     . 1 2 .      d is a mine, and a is safe.
 *
 * Stops at the first pair that decides something, as the cheaper rule may then go on, and says
 * whether there was one.
 */
export function applyTwoNumberRule(knowledge: Knowledge): boolean {
  for (let clue; (clue = knowledge.takeChangedClue()) !== undefined;) {
    if (knowledge.unknownAround[clue] !== 0 && compareWithOthers(knowledge, clue)) return true;
  }
  return false;
}

function compareWithOthers(knowledge: Knowledge, clue: number): boolean {
  const { minesWanted, unknownAround } = knowledge;
  const overlaps = overlapsOf(knowledge, clue);
  for (let i = 0; i < overlaps.length; i += 2) {
    const other = overlaps[i]!;
    const shared = overlaps[i + 1]!;
    const ownCells = unknownAround[clue]! - shared;
    const otherCells = unknownAround[other]! - shared;
    const surplus = minesWanted[clue]! - minesWanted[other]!;
    if (ownCells + otherCells === 0 || (surplus !== ownCells && -surplus !== otherCells)) continue;
    const [high, low] = surplus === ownCells ? [clue, other] : [other, clue];
    decideOwnCells(knowledge, high, low, true);
    decideOwnCells(knowledge, low, high, false);
    // The clue has yet to be compared with the rest.
    knowledge.renumber(clue, 0);
    return true;
  }
  return false;
}

function decideOwnCells(knowledge: Knowledge, clue: number, other: number, isMine: boolean): void {
  const { states, steps } = knowledge;
  for (const step of steps[clue]!) {
    const cell = clue + step;
    if (states[cell] === UNKNOWN && !touches(steps, other, cell)) knowledge.decide(cell, isMine);
  }
}

/** The other clues that share unknown cells with this one, each followed by how many it shares. */
function overlapsOf({ states, steps, unknownAround }: Knowledge, clue: number): number[] {
  const overlaps: number[] = [];
  const fromClue = steps[clue]!;
  for (let next = 0, left = unknownAround[clue]!; left > 0; next++) {
    const cell = clue + fromClue[next]!;
    if (states[cell] !== UNKNOWN) continue;
    left--;
    const fromCell = steps[cell]!;
    for (let step = 0; step < fromCell.length; step++) {
      const other = cell + fromCell[step]!;
      if (states[other] !== CLUE || other === clue) continue;
      let i = 0;
      while (i < overlaps.length && overlaps[i] !== other) i += 2;
      if (i === overlaps.length) overlaps.push(other, 1);
      else overlaps[i + 1]!++;
    }
  }
  return overlaps;
}
