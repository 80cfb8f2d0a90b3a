import { counted } from '../../shared/words.ts';
import { Budget, CHANCES_STEPS } from '../budget.ts';
import { outsideOf } from '../chances/frontier.ts';
import { countSolutions, mineRange, type SolutionCounts } from '../chances/solution-counts.ts';
import { Knowledge, MINE, SAFE } from '../knowledge.ts';
import { cellsWhere, COVERED, showingOnly, type VisibleBoard } from '../visible-board.ts';
import { suppose } from './chain-explanation.ts';
import { factsFrom, witnessesIn } from './chain.ts';
import { Explanation, finding, verdictOn } from './explanation.ts';
import type { Claim } from './fewest-clues.ts';
import type { Witness } from './inference.ts';
import type { Explained } from './patterns.ts';
import { explainUses, needsOf, usesBehind } from './rule-explanation.ts';
import { namesOf, say, type CountedCells, type Sentence, type ShownNumber } from './step.ts';

type Solutions = SolutionCounts & { readonly outside: readonly number[] };

/** More groups than this share one step. */
const MOST_NAMED = 6;

/**
 * Explains a proof by the mine count. `knowledge` is all that the simple rules find, and `core`
 * are the numbers that account for the other mines.
 */
export function explainCount(
  board: VisibleBoard,
  knowledge: Knowledge,
  core: readonly number[],
  { cell, isMine }: Claim,
): Explained {
  const explanation = new Explanation();
  const covered = cellsWhere(board, (each) => board.numbers[each] === COVERED);
  const decided = (state: number): number[] =>
    covered.filter((each) => knowledge.states[each] === state);
  const [mines, safe] = [decided(MINE), decided(SAFE)];
  explanation.add(openingOf(board.mines, mines), { mines, safe });

  const shown = showingOnly(board, core);
  const { witnesses } = witnessesIn(shown);
  const outline = explanation.pictureOf(witnesses);
  const given = [
    ...mines.map((one) => suppose(one, true)),
    ...safe.map((one) => suppose(one, false)),
  ];
  const left = board.mines - mines.length;
  const solutionsAfter = (facts: typeof given): Solutions => {
    const state = new Knowledge(shown);
    for (const fact of facts) state.decide(fact.cell, fact.isMine);
    const solutions = countSolutions(state, new Budget(CHANCES_STEPS));
    // The count is only called on where the clues alone leave both cases open.
    if ('brokenClue' in solutions) throw new Error('A proof by the mine count has clashing clues.');
    return { ...solutions, outside: outsideOf(state) };
  };

  const plain = solutionsAfter(given);
  const bound = isMine ? 'most' : 'least';
  const isPlain = [...factsFrom(shown, given)].length === 0 && plain.outside.includes(cell);
  if (isPlain && mineRange(plain)[bound] === left) {
    const drawing = explainGroups(explanation, witnesses, plain, bound);
    const others = plain.outside.length;
    const rest = isMine
      ? `${counted(others, 'mine')} for just ${counted(others, 'cell')}`
      : 'no mine for any other cell';
    const sum = drawing.groups.length > 1 ? `makes ${isMine ? left - others : left} and ` : '';
    const sentence = say`That ${sum}leaves ${rest}, so ${verdictOn([cell], isMine)}.`;
    explanation.add(sentence, { ...drawing, ...finding([cell], isMine) });
  } else {
    explanation.addByRefuting(cell, isMine, () => {
      const supposed = [...given, suppose(cell, !isMine)];
      const facts = [...factsFrom(shown, supposed)];
      explainUses(explanation, usesBehind(facts));
      const placed = explanation.mines.length - mines.length;
      const solutions = solutionsAfter([...supposed, ...facts]);
      explainMiscount(explanation, witnesses, solutions, placed, left);
    });
  }
  return { cell, pattern: 'mine-count', outline, explanation };
}

function openingOf(total: number, known: readonly number[]): Sentence {
  const board = `The board has ${counted(total, 'mine')} in all`;
  if (known.length === 0) return say`${board}.`;
  const found = say`the numbers give away ${{ cells: known, as: 'known' }}`;
  return say`${board}, and ${found}: ${total - known.length || 'none'} left to find.`;
}

/** How the count goes wrong under a supposition, which has `placed` some of the mines `left`. */
function explainMiscount(
  explanation: Explanation,
  witnesses: readonly Witness[],
  solutions: Solutions,
  placed: number,
  left: number,
): void {
  const { least, most } = mineRange(solutions);
  const isShort = placed + most < left;
  const drawing = explainGroups(explanation, witnesses, solutions, isShort ? 'most' : 'least');
  const target = `but ${left} ${left === 1 ? 'is' : 'are'} left to find`;
  if (isShort) {
    const { outside: cells } = solutions;
    const others = cells.length > 0 ? [{ cells, holds: `≤${cells.length}` }] : [];
    const room = `Then there is room for only ${counted(placed + most, 'mine')}, ${target}.`;
    return explanation.add([room], { ...drawing, groups: [...drawing.groups, ...others] });
  }
  const needed =
    placed + least > left ? `at least ${placed + least}` : `more or fewer than ${left}`;
  explanation.add(say`That makes ${needed} in all, ${target}.`, drawing);
}

/** Adds a step for each group of cells that some numbers tie together, and returns them all. */
function explainGroups(
  explanation: Explanation,
  witnesses: readonly Witness[],
  { partCounts }: SolutionCounts,
  bound: 'least' | 'most',
): { numbers: ShownNumber[]; groups: CountedCells[] } {
  const drawing = { numbers: [] as ShownNumber[], groups: [] as CountedCells[] };
  const [sign, words] = bound === 'least' ? ['≥', 'need at least'] : ['≤', 'allow at most'];
  for (const counts of partCounts) {
    const clues = witnesses
      .filter((witness) => counts.part.clues.some(({ cell }) => cell === witness.cell))
      .map((witness) => explanation.shown(witness));
    const cells = counts.part.groups.flatMap((group) => group.cells).sort((a, b) => a - b);
    const mines = mineRange({ partCounts: [counts], outsideCount: 0 })[bound];
    const holds = `${counts.ways.length > 1 ? sign : ''}${mines}`;
    drawing.numbers = [...drawing.numbers, ...clues];
    drawing.groups = [...drawing.groups, { cells, holds }];
    if (partCounts.length > MOST_NAMED) continue;
    const needs =
      clues.length === 1
        ? say`${clues[0]!} needs ${needsOf(clues[0]!)}`
        : say`Together, ${namesOf(clues)} ${words} ${counted(mines, 'mine')}`;
    explanation.add(say`${needs}, in ${{ cells, as: 'shared' }}.`, {
      numbers: clues,
      groups: [{ cells, holds }],
    });
  }
  if (partCounts.length > MOST_NAMED) {
    const mines = counted(mineRange({ partCounts, outsideCount: 0 })[bound], 'mine');
    explanation.add(say`The numbers ${words} ${mines}, in ${partCounts.length} groups.`, drawing);
  }
  return drawing;
}
