import type { Budget } from '../budget.ts';
import type { Clue, Group, Part } from './frontier.ts';

/** A part this small is quick to sweep in any order. */
const FEW_CLUES = 10;
const MOST_TRIES = 24;
/** About how many states can be swept in the time that it takes to place one group in an order. */
const STATES_PER_PLACING = 8;

interface Order {
  readonly groups: readonly Group[];
  /** A rough count of the states that a sweep in this order would meet. */
  readonly cost: number;
}

/**
 * An order in which to sweep a part's groups. A clue is pending from its first group to its last,
 * and each pending clue multiplies the states, so a good order keeps few pending at once.
 * It tries further starting points only while that is cheaper than the sweep that it has.
 */
export function sweepOrder(part: Part, budget: Budget): readonly Group[] {
  const { clues, groups } = part;
  if (clues.length <= FEW_CLUES) return groups;
  // The clue that was found last lies at one end of the part.
  let best = greedyOrder(part, clues.at(-1)!, budget);
  for (let tries = 1; tries < MOST_TRIES; tries++) {
    if (best.cost < tries * groups.length * STATES_PER_PLACING) break;
    // Steps of the golden ratio spread the starts evenly, however few are tried.
    const start = clues[Math.floor(((tries * 0.618) % 1) * clues.length)]!;
    const order = greedyOrder(part, start, budget);
    if (order.cost < best.cost) best = order;
  }
  return best.groups;
}

/** Again and again, finishes the pending clue that brings the fewest new clues with it. */
function greedyOrder({ clues }: Part, start: Clue, budget: Budget): Order {
  const groupsLeft = clues.map((clue) => [...clue.groups]);
  const placed: Group[] = [];
  const pending = new Set([start]);
  let cost = 0;

  const metIn = clues.map(() => -1);
  let survey = 0;
  const burdenOf = (clue: Clue): number => {
    survey++;
    let newClues = 0;
    for (const group of groupsLeft[clue.index]!) {
      for (const other of group.clues) {
        if (metIn[other.index] !== survey && !pending.has(other)) newClues++;
        metIn[other.index] = survey;
      }
    }
    return newClues;
  };

  while (pending.size > 0) {
    budget.spend(pending.size);
    let next = start;
    let least = Infinity;
    for (const clue of pending) {
      const burden = burdenOf(clue);
      if (burden < least) [next, least] = [clue, burden];
    }
    for (const group of [...groupsLeft[next.index]!]) {
      placed.push(group);
      for (const clue of group.clues) {
        const left = groupsLeft[clue.index]!;
        left.splice(left.indexOf(group), 1);
        if (left.length > 0) pending.add(clue);
        else pending.delete(clue);
      }
      cost += 2 ** pending.size;
    }
  }
  return { groups: placed, cost };
}
