import { placeOf } from '../../shared/words.ts';
import { cellsWhere, COVERED, type VisibleBoard } from '../visible-board.ts';
import { neighbourTable } from '../neighbours.ts';
import { shortestChain, shortestClash } from './chain.ts';
import type { Claim } from './fewest-clues.ts';
import type { Fact, Inference } from './inference.ts';
import { clashWords, stepWords, supposing, verdictOn, type ProofStep } from './wording.ts';

/** A proof with more cells or more cases than this could not be followed, so it is summed up. */
const MOST_CELLS_TO_TRY = 60;
const MOST_SUPPOSITIONS = 4;

/**
 * Puts into words why the visible numbers prove the claim: as a chain that leads to it, or else
 * as one that leads from its opposite to a clash.
 */
export function explainChain(board: VisibleBoard, { cell, isMine }: Claim): string[] {
  const fact = shortestChain(board, new Set([cell]));
  if (fact) return tell(board, stepsTo([fact]));

  const opposite = suppose(cell, !isMine);
  const clash = shortestClash(board, [opposite]);
  const steps = stepsTo(clash?.premises ?? []);
  const sure = steps.filter(({ by }) => !by.isSupposed);
  const supposed = steps.filter(({ by }) => by.isSupposed);
  const problem = clash
    ? [...tell(board, supposed), ...clashWords(board, clash)]
    : explainCases(board, [opposite]);
  return [
    ...tell(board, sure),
    supposing(board, cell, !isMine),
    ...(problem ?? ['Then, wherever the other mines go, a highlighted number comes out wrong.']),
    `That cannot be, so ${verdictOn(board, [cell], isMine)}.`,
  ];
}

/** Where no single chain leads to a clash: rules out one case for a further cell, then the other. */
function explainCases(board: VisibleBoard, given: readonly Fact[]): string[] | null {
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
      explainClash(board, [...given, suppose(cell, isMine)]),
    );
    if (asMine) return [{ cell, isMine: true, first: asMine, second: asSafe }];
    return asSafe ? [{ cell, isMine: false, first: asSafe, second: null }] : [];
  });
  // Best is a short explanation in which both cases clash. Failing that, the longest has learnt most.
  const [split] = [
    ...splits
      .filter(({ second }) => second)
      .sort((a, b) => a.first.length + a.second!.length - b.first.length - b.second!.length),
    ...splits.sort((a, b) => b.first.length - a.first.length),
  ];
  if (!split) return null;
  const { cell, isMine, first } = split;
  const second = split.second ?? explainCases(board, [...given, suppose(cell, !isMine)]);
  if (!second) return null;
  return [
    `Try ${placeOf(board, cell)} as ${isMine ? 'a mine' : 'a safe cell'}.`,
    ...first,
    `So that try fails, and ${verdictOn(board, [cell], !isMine)}.`,
    ...second,
  ];
}

function explainClash(board: VisibleBoard, given: readonly Fact[]): string[] | null {
  const clash = shortestClash(board, given);
  return clash && [...tell(board, stepsTo(clash.premises)), ...clashWords(board, clash)];
}

function suppose(cell: number, isMine: boolean): Fact {
  return { cell, isMine, because: null };
}

function tell(board: VisibleBoard, steps: readonly ProofStep[]): string[] {
  return steps.flatMap((step) => stepWords(board, step));
}

/** The steps behind these facts, each after the steps that it leans on. */
function stepsTo(facts: readonly Fact[]): ProofStep[] {
  const steps = new Map<Inference, ProofStep>();
  const needed = new Set(facts);
  for (const { cell, isMine, because } of needed) {
    if (!because) continue;
    if (!steps.has(because)) steps.set(because, { by: because, mines: [], safe: [] });
    steps.get(because)![isMine ? 'mines' : 'safe'].push(cell);
    for (const premise of because.premises) needed.add(premise);
  }
  const ordered = new Set<ProofStep>();
  const add = ({ because }: Fact): void => {
    if (!because || ordered.has(steps.get(because)!)) return;
    because.premises.forEach(add);
    ordered.add(steps.get(because)!);
  };
  facts.forEach(add);
  return [...ordered];
}
