import { Budget, unlessTooComplex } from '../budget.ts';
import { chancesOf, type Chances } from '../chances/chances.ts';
import { Knowledge, UNKNOWN } from '../knowledge.ts';

/** A move that proves a cell safe is worth a little more than its odds: play goes on from there. */
const PROGRESS_BONUS = 0.05;
/** The second safest cell counts for a little too, as one guess is often not enough. */
const SECOND_CHOICE_SHARE = 0.2;
const LOOK_AHEAD_STEPS = 3_000_000;

/**
 * Of these cells, safest first, the one most likely to survive both this move and the next.
 * If the budget runs out, the best of those that it has tried.
 */
export function lookAhead(
  knowledge: Knowledge,
  chances: Chances,
  cells: readonly number[],
): number {
  const budget = new Budget(LOOK_AHEAD_STEPS);
  let best = { cell: cells[0]!, score: 0 };
  unlessTooComplex(() => {
    for (const cell of cells) {
      const score = scoreOf(knowledge, chances, cell, best.score, budget);
      if (score > best.score) best = { cell, score };
    }
  });
  return best.cell;
}

/** Averages the outlook over the numbers that the cell may show. Gives up below `toBeat`. */
function scoreOf(
  knowledge: Knowledge,
  before: Chances,
  cell: number,
  toBeat: number,
  budget: Budget,
): number {
  const known = -knowledge.minesWanted[cell]!;
  let unexplored = 1 - before.ofMine[cell]!;
  let score = 0;
  let outcomes = 0;
  for (let number = known; number <= known + knowledge.unknownAround[cell]!; number++) {
    if (score + unexplored * (1 + PROGRESS_BONUS) <= toBeat) return 0;
    budget.spend(knowledge.states.length);
    const next = new Knowledge(knowledge);
    next.decide(cell, false);
    next.open(cell, number);
    const after = chancesOf(next, budget);
    if (!after) continue;
    const likelihood = Math.exp(after.logLayouts - before.logLayouts);
    score += likelihood * outlook(knowledge, after, cell);
    unexplored -= likelihood;
    outcomes++;
  }
  // A cell that can show only one number tells nothing, so it can always wait.
  return outcomes > 1 ? score : 0;
}

/** How good the next move is: its chance of being safe, and more if it needs no guess. */
function outlook({ states }: Knowledge, { ofMine }: Chances, opened: number): number {
  let least = 1;
  let second = 1;
  for (let cell = 0; cell < states.length; cell++) {
    if (states[cell] !== UNKNOWN || cell === opened || ofMine[cell]! >= second) continue;
    second = Math.max(least, ofMine[cell]!);
    least = Math.min(least, ofMine[cell]!);
  }
  if (least === 0 || least === 1) return 1 + PROGRESS_BONUS;
  return 1 - ((1 - SECOND_CHOICE_SHARE) * least + SECOND_CHOICE_SHARE * second);
}
