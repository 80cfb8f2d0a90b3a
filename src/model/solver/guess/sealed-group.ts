import { exactChances, type Analysis } from '../analysis.ts';
import { Budget, CHANCES_STEPS } from '../budget.ts';
import { chancesOf } from '../chances/chances.ts';
import { CLUE, Knowledge } from '../knowledge.ts';

/** Chances that differ by less than this differ only by rounding. */
export const ROUNDING = 1e-9;

/**
 * The smallest group around `cell` about which neither the mine count nor any cell outside it can
 * ever tell anything. Null if there is none, or if it holds a cell that is safer than `risk`.
 *
 * It supposes what each member is, and sees which chances move. Those cells belong to the group,
 * and so does a neighbour whose number would move. If that neighbour is safe, opening it tells.
 */
export function sealedGroupOf(analysis: Analysis, cell: number, risk: number): number[] | null {
  const { neighbours, states } = analysis.knowledge;
  const { ofMine } = exactChances(analysis);
  const budget = new Budget(CHANCES_STEPS);
  const group = new Set([cell]);
  const isEnclosed = (member: number): boolean =>
    neighbours[member]!.every((other) => group.has(other) || ofMine[other] === 1);
  let hasTriedEnclosed = false;

  for (const member of group) {
    if (ofMine[member]! < risk - ROUNDING) return null;
    // Cells that touch no number are all alike, and there can be thousands.
    if (isEnclosed(member) && hasTriedEnclosed) continue;
    hasTriedEnclosed ||= isEnclosed(member);

    const shifts = shiftsBy(member, analysis, budget);
    shifts.forEach((shift, other) => Math.abs(shift) > ROUNDING && group.add(other));
    for (const other of neighbours[member]!) {
      if (states[other] === CLUE || ofMine[other] === 1) continue;
      const shift = neighbours[other]!.reduce((sum, around) => sum + shifts[around]!, 0);
      if (Math.abs(shift) <= ROUNDING) continue;
      if (ofMine[other] === 0) return null;
      group.add(other);
    }
  }
  return [...group].sort((a, b) => a - b);
}

/** How far each cell's chance moves, if `cell` turns out to be what it is less likely to be. */
function shiftsBy(cell: number, analysis: Analysis, budget: Budget): number[] {
  const { ofMine } = exactChances(analysis);
  budget.spend(ofMine.length);
  const supposed = new Knowledge(analysis.knowledge);
  supposed.decide(cell, ofMine[cell]! < 0.5);
  return chancesOf(supposed, budget)!.ofMine.map((chance, at) => (chance ?? 0) - (ofMine[at] ?? 0));
}
