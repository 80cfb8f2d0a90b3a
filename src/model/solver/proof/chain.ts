import { neighbourTable } from '../neighbours.ts';
import { COVERED, type Sight } from '../sight.ts';
import { infer, isClash, type Fact, type Inference, type Witness } from './inference.ts';

/** The first of these cells that a chain of simple inferences decides, by the fewest clues. */
export function shortestChain(sight: Sight, goals: ReadonlySet<number>): Fact | null {
  for (const inference of inferencesByCost(sight, null)) {
    const cell = [...inference.safe, ...inference.mines].find((each) => goals.has(each));
    if (cell === undefined) continue;
    return { cell, isMine: inference.mines.includes(cell), because: inference };
  }
  return null;
}

/** The clash to which a chain of simple inferences leads from this supposition, if there is one. */
export function shortestClash(sight: Sight, supposition: Fact): Inference | null {
  for (const inference of inferencesByCost(sight, supposition)) {
    if (isClash(inference)) return inference;
  }
  return null;
}

/** Few clues first; of equals, the one that never has to compare two numbers. */
function costOf({ clues, comparesNumbers }: Inference): number {
  return 2 * clues.size + (comparesNumbers ? 1 : 0);
}

/** As in Dijkstra's search, the cheapest inference is made next, and may open the way to more. */
function* inferencesByCost(sight: Sight, supposition: Fact | null): Generator<Inference> {
  const witnessesOf = witnessesByCell(sight);
  const facts = new Map(supposition ? [[supposition.cell, supposition]] : []);
  const waiting: Inference[][] = [];
  const offer = (high: Witness | null, low: Witness | null): void => {
    const inference = infer(high, low, facts);
    if (inference) (waiting[costOf(inference)] ??= []).push(inference);
  };
  const partnersOf = (witness: Witness): (Witness | null)[] => {
    const overlapping = new Set(witness.covered.flatMap((cell) => witnessesOf[cell]!));
    overlapping.delete(witness);
    return [null, ...overlapping];
  };

  for (const witness of new Set(witnessesOf.flat())) {
    offer(null, witness);
    for (const partner of partnersOf(witness)) offer(witness, partner);
  }
  for (let cost = 0; cost < waiting.length; cost++) {
    // What an inference leads to costs at least as much, so it joins this list or a later one.
    for (const because of waiting[cost] ?? []) {
      const decided = [...because.mines, ...because.safe].filter((cell) => !facts.has(cell));
      if (decided.length > 0 || isClash(because)) yield because;
      for (const cell of decided) {
        const isMine = because.mines.includes(cell);
        facts.set(cell, { cell, isMine, because });
        for (const witness of witnessesOf[cell]!) {
          for (const partner of partnersOf(witness)) {
            // A mine is a premise only for the low number, and a safe cell only for the high one.
            if (partner?.covered.includes(cell)) continue;
            if (isMine) offer(partner, witness);
            else offer(witness, partner);
          }
        }
      }
    }
  }
}

/** For each covered cell, the numbers that touch it. */
function witnessesByCell(sight: Sight): Witness[][] {
  const neighbours = neighbourTable(sight);
  const witnessesOf = neighbours.map((): Witness[] => []);
  sight.numbers.forEach((number, cell) => {
    if (number < 0) return;
    const covered = neighbours[cell]!.filter((other) => sight.numbers[other] === COVERED);
    const witness = { cell, number, covered };
    for (const other of covered) witnessesOf[other]!.push(witness);
  });
  return witnessesOf;
}
