import { neighbourTable } from '../neighbours.ts';
import { cellsWhere, COVERED, type VisibleBoard } from '../visible-board.ts';
import { shortestChain, shortestClash, witnessesIn } from './chain.ts';
import { Explanation } from './explanation.ts';
import type { Claim } from './fewest-clues.ts';
import type { Fact } from './inference.ts';
import { explainUses, usesBehind, type Use } from './rule-explanation.ts';
import { say } from './step.ts';

/** A proof with more cells or more cases than this could not be followed, so it is summed up. */
const MOST_CELLS_TO_TRY = 60;
const MOST_SUPPOSITIONS = 4;

/** Why some suppositions cannot hold: a chain that ends in a clash, or two cases that both fail. */
type Refutation = Use[] | { tried: Fact; first: Use[]; second: Refutation };

/**
 * Explains why the visible numbers prove the claim: as a chain that leads to it, or else as one
 * that leads from its opposite to a clash.
 */
export function explainChain(board: VisibleBoard, { cell, isMine }: Claim): Explanation {
  const explanation = new Explanation();
  const fact = shortestChain(board, new Set([cell]));
  if (fact) {
    explainUses(explanation, usesBehind([fact]), cell);
    return explanation;
  }

  const given = [suppose(cell, !isMine)];
  const clash = shortestClash(board, given);
  const sure = usesBehind(clash?.premises ?? []).filter(({ isSupposed }) => !isSupposed);
  explainUses(explanation, sure);
  explanation.addByRefuting(cell, isMine, () => {
    const refutation = chainToClash(board, given) ?? casesOf(board, given);
    if (refutation) return explainRefutation(explanation, refutation);
    const sentence = say`Then, wherever the other mines go, one of the numbers comes out wrong.`;
    explanation.add(sentence, explanation.pictureOf(witnessesIn(board).witnesses));
  });
  return explanation;
}

export function suppose(cell: number, isMine: boolean): Fact {
  return { cell, isMine, because: null };
}

function explainRefutation(explanation: Explanation, refutation: Refutation): void {
  if (Array.isArray(refutation)) return explainUses(explanation, refutation);
  const { tried, first, second } = refutation;
  explanation.addByRefuting(tried.cell, !tried.isMine, () => explainUses(explanation, first));
  explainRefutation(explanation, second);
}

/** Where no single chain leads to a clash: rules out one case for a further cell, then the other. */
function casesOf(board: VisibleBoard, given: readonly Fact[]): Refutation | null {
  const neighbours = neighbourTable(board);
  const cells = cellsWhere(
    board,
    (cell) =>
      board.numbers[cell] === COVERED &&
      neighbours[cell]!.some((other) => board.numbers[other]! >= 0) &&
      given.every((fact) => fact.cell !== cell),
  );
  if (cells.length > MOST_CELLS_TO_TRY || given.length === MOST_SUPPOSITIONS) return null;

  const splits = cells.flatMap((cell) => {
    const [asMine, asSafe] = [true, false].map((isMine) =>
      chainToClash(board, [...given, suppose(cell, isMine)]),
    );
    if (asMine) return [{ tried: suppose(cell, true), first: asMine, second: asSafe }];
    return asSafe ? [{ tried: suppose(cell, false), first: asSafe, second: null }] : [];
  });
  // Best is a short explanation in which both cases clash. Failing that, the longest has learnt most.
  const [split] = [
    ...splits
      .filter(({ second }) => second)
      .sort((a, b) => a.first.length + a.second!.length - b.first.length - b.second!.length),
    ...splits.sort((a, b) => b.first.length - a.first.length),
  ];
  if (!split) return null;
  const { tried, first } = split;
  const second = split.second ?? casesOf(board, [...given, suppose(tried.cell, !tried.isMine)]);
  return second && { tried, first, second };
}

function chainToClash(board: VisibleBoard, given: readonly Fact[]): Use[] | null {
  const clash = shortestClash(board, given);
  return clash && [...usesBehind(clash.premises), { ...clash, mines: [], safe: [] }];
}
