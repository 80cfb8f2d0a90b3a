import { neighbourTable } from '../neighbours.ts';
import { COVERED, type VisibleBoard } from '../visible-board.ts';
import { infer, isClash, type Fact, type Inference, type Witness } from './inference.ts';

/** The first of these cells that a chain of simple inferences decides, by the fewest clues. */
export function shortestChain(board: VisibleBoard, goals: ReadonlySet<number>): Fact | null {
  for (const fact of factsFrom(board, [])) if (goals.has(fact.cell)) return fact;
  return null;
}

/** All that chains of simple inferences add to these suppositions, by the fewest clues. */
export function* factsFrom(
  board: VisibleBoard,
  given: readonly Fact[],
  mayCompare = true,
): Generator<Fact> {
  for (const { facts } of inferencesByCost(board, given, mayCompare)) yield* facts;
}

/** All that follows from one number at a time. */
export function plainFactsOf(board: VisibleBoard): Generator<Fact> {
  return factsFrom(board, [], false);
}

/** The clash to which a chain of simple inferences leads from these suppositions, if there is one. */
export function shortestClash(board: VisibleBoard, given: readonly Fact[]): Inference | null {
  for (const { because } of inferencesByCost(board, given, true)) {
    if (isClash(because)) return because;
  }
  return null;
}

/** Few clues first; of equals, the one that never has to compare two numbers. */
function costOf({ clues, comparesNumbers }: Inference): number {
  return 2 * clues.size + (comparesNumbers ? 1 : 0);
}

/** The cost of comparing two numbers with no premises. */
const CHEAPEST_PAIR = 5;

/** As in Dijkstra's search, the cheapest inference is made next, and may open the way to more. */
function* inferencesByCost(
  board: VisibleBoard,
  given: readonly Fact[],
  mayCompare: boolean,
): Generator<{ because: Inference; facts: Fact[] }> {
  const { witnesses, witnessesOf } = witnessesIn(board);
  const facts = new Map(given.map((fact) => [fact.cell, fact]));
  const waiting: Inference[][] = [];
  const offer = (high: Witness | null, low: Witness | null): void => {
    const inference = infer(high, low, facts);
    if (inference) (waiting[costOf(inference)] ??= []).push(inference);
  };
  let cost = 0;
  // Most hints need no pair, so pairs are not looked at before their turn.
  const partnersOf = (witness: Witness): Witness[] => {
    if (!mayCompare || cost < CHEAPEST_PAIR) return [];
    const overlapping = new Set(witness.covered.flatMap((cell) => witnessesOf.get(cell)!));
    return [...overlapping].filter((other) => other !== witness);
  };
  const learn = (fact: Fact): void => {
    facts.set(fact.cell, fact);
    for (const witness of witnessesOf.get(fact.cell)!) {
      for (const partner of [null, ...partnersOf(witness)]) {
        // A mine is a premise only for the low number, and a safe cell only for the high one.
        if (partner?.covered.includes(fact.cell)) continue;
        if (fact.isMine) offer(partner, witness);
        else offer(witness, partner);
      }
    }
  };

  for (const witness of witnesses) {
    offer(null, witness);
    offer(witness, null);
  }
  for (; cost <= CHEAPEST_PAIR || cost < waiting.length; cost++) {
    if (cost === CHEAPEST_PAIR) {
      for (const high of witnesses) for (const low of partnersOf(high)) offer(high, low);
    }
    // What an inference leads to costs at least as much, so it joins this list or a later one.
    for (const because of waiting[cost] ?? []) {
      const found = [...because.safe, ...because.mines]
        .filter((cell) => !facts.has(cell))
        .map((cell) => ({ cell, isMine: because.mines.includes(cell), because }));
      if (found.length > 0 || isClash(because)) yield { because, facts: found };
      found.forEach(learn);
    }
  }
}

/** The numbers that touch a covered cell, and for each such cell, those that touch it. */
export function witnessesIn(board: VisibleBoard): {
  witnesses: Witness[];
  witnessesOf: Map<number, Witness[]>;
} {
  const neighbours = neighbourTable(board);
  const witnesses: Witness[] = [];
  const witnessesOf = new Map<number, Witness[]>();
  board.numbers.forEach((number, cell) => {
    if (number < 0) return;
    const covered = neighbours[cell]!.filter((other) => board.numbers[other] === COVERED);
    const witness = { cell, number, covered };
    if (covered.length > 0) witnesses.push(witness);
    for (const other of covered)
      witnessesOf.set(other, [...(witnessesOf.get(other) ?? []), witness]);
  });
  return { witnesses, witnessesOf };
}
