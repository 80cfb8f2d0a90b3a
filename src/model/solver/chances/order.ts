import type { Budget } from '../budget.ts';
import type { Clue, Group, Part } from './frontier.ts';

/** A part this small is quick to sweep in any order. */
const FEW_CLUES = 10;
const MOST_TRIES = 24;
/** About how many states can be swept in the time that it takes to place one group in an order. */
const STATES_PER_PLACING = 8;
/** Later than any survey. */
const PENDING = 2 ** 30 - 1;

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
function greedyOrder({ clues, groups }: Part, start: Clue, budget: Budget): Order {
  const groupsLeft = clues.map((clue) => clue.groups.length);
  const isPlaced = groups.map(() => false);
  const placed: Group[] = [];
  const pending = [start];
  let cost = 0;
  /** Doubles with each pending clue. */
  let states = 2;

  // The last survey that met each clue. No survey counts a clue that has been pending.
  const metIn = clues.map((clue) => (clue === start ? PENDING : 0));
  let survey = 0;
  const burdenOf = (clue: Clue): number => {
    survey++;
    let newClues = 0;
    for (const group of clue.groups) {
      if (isPlaced[group.index]) continue;
      for (const { index } of group.clues) {
        if (metIn[index]! >= survey) continue;
        metIn[index] = survey;
        newClues++;
      }
    }
    return newClues;
  };

  while (pending.length > 0) {
    budget.spend(pending.length);
    let next = start;
    let least = Infinity;
    for (let i = 0; i < pending.length && least > 0; i++) {
      const burden = burdenOf(pending[i]!);
      if (burden >= least) continue;
      next = pending[i]!;
      least = burden;
    }
    for (const group of next.groups) {
      if (isPlaced[group.index]) continue;
      isPlaced[group.index] = true;
      placed.push(group);
      for (const clue of group.clues) {
        if (metIn[clue.index] !== PENDING) {
          metIn[clue.index] = PENDING;
          pending.push(clue);
          states *= 2;
        }
        if (--groupsLeft[clue.index]! === 0) {
          remove(pending, clue);
          states /= 2;
        }
      }
      cost += states;
    }
  }
  return { groups: placed, cost };
}

/** Unlike `splice`, this makes no new array. */
function remove(clues: Clue[], clue: Clue): void {
  let kept = 0;
  for (const other of clues) if (other !== clue) clues[kept++] = other;
  clues.pop();
}
