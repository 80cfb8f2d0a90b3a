import { neighbourTable } from '../neighbours.ts';
import { COVERED, type VisibleBoard } from '../visible-board.ts';
import { infer, isClash, type Fact, type Inference, type Witness } from './inference.ts';

/** The first of these cells that a chain of simple inferences decides, by the fewest clues. */
export function shortestChain(board: VisibleBoard, goals: ReadonlySet<number>): Fact | null {
  for (const inference of inferencesByCost(board, [])) {
    const cell = [...inference.safe, ...inference.mines].find((each) => goals.has(each));
    if (cell === undefined) continue;
    return { cell, isMine: inference.mines.includes(cell), because: inference };
  }
  return null;
}

/** The clash to which a chain of simple inferences leads from these suppositions, if there is one. */
export function shortestClash(board: VisibleBoard, given: readonly Fact[]): Inference | null {
  for (const inference of inferencesByCost(board, given)) {
    if (isClash(inference)) return inference;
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
function* inferencesByCost(board: VisibleBoard, given: readonly Fact[]): Generator<Inference> {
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
    if (cost < CHEAPEST_PAIR) return [];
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
      const decided = [...because.mines, ...because.safe].filter((cell) => !facts.has(cell));
      if (decided.length > 0 || isClash(because)) yield because;
      for (const cell of decided) learn({ cell, isMine: because.mines.includes(cell), because });
    }
  }
}

/** The numbers that touch a covered cell, and for each such cell, those that touch it. */
function witnessesIn(board: VisibleBoard): {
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
