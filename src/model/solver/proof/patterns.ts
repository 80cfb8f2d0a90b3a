// The patterns that players know by name. A number is read with its known mines taken off: the
// mines that single numbers give away.
import { contains, indexOf, pointOf } from '../../grid.ts';
import type { VisibleBoard } from '../visible-board.ts';
import { plainFactsOf, witnessesIn } from './chain.ts';
import { Explanation, verdictOn } from './explanation.ts';
import { ownCells, type Fact, type Witness } from './inference.ts';
import { explainUses, sharedBy, usesBehind, type Use } from './rule-explanation.ts';
import { say, type Picture } from './step.ts';

/** Simplest first. A 1-2 that is part of a 1-2-1 or a 1-2-2-1 goes by the longer name. */
export const PATTERNS = ['basic', '1-1', '1-2', '1-2-1', '1-2-2-1', 'chain', 'mine-count'] as const;

export type Pattern = (typeof PATTERNS)[number];

/** A proof before it is packed up. */
export interface Explained {
  readonly cell: number;
  readonly pattern: Pattern;
  readonly outline: Picture;
  readonly explanation: Explanation;
}

/** A pattern on the board, and the goal that it reaches. */
interface Match {
  readonly pattern: Pattern;
  readonly goal: number;
  /** The pattern's numbers, in the order of its name. */
  readonly numbers: readonly Witness[];
  /** The comparison, and in a line of three or four numbers its mirror image. */
  readonly pairs: readonly Use[];
  /** The single number that leads to the goal, unless the comparison does so itself. */
  readonly last: Use | null;
}

/** The simplest named pattern that decides one of these cells, or null if none does. */
export function simplestPattern(board: VisibleBoard, goals: ReadonlySet<number>): Explained | null {
  const facts = new Map<number, Fact>();
  for (const fact of plainFactsOf(board)) {
    if (goals.has(fact.cell)) return explainBasic(fact);
    facts.set(fact.cell, fact);
  }
  const factsBehind = ({ numbers, last }: Match): Fact[] =>
    [...numbers, last?.high ?? last?.low]
      .flatMap((witness) => witness?.covered ?? [])
      .flatMap((cell) => facts.get(cell) ?? []);
  const [simplest] = new Matcher(board, facts, goals)
    .matches()
    .map((match) => ({ match, known: usesBehind(factsBehind(match)) }))
    .sort(
      (a, b) =>
        PATTERNS.indexOf(a.match.pattern) - PATTERNS.indexOf(b.match.pattern) ||
        Number(a.match.last !== null) - Number(b.match.last !== null) ||
        a.known.length - b.known.length,
    );
  return simplest ? explainMatch(simplest.match, simplest.known) : null;
}

class Matcher {
  readonly #board: VisibleBoard;
  readonly #facts: ReadonlyMap<number, Fact>;
  readonly #goals: ReadonlySet<number>;
  readonly #witnesses: ReadonlyMap<number, Witness>;
  readonly #witnessesOf: ReadonlyMap<number, Witness[]>;

  constructor(board: VisibleBoard, facts: ReadonlyMap<number, Fact>, goals: ReadonlySet<number>) {
    const { witnesses, witnessesOf } = witnessesIn(board);
    this.#board = board;
    this.#facts = facts;
    this.#goals = goals;
    this.#witnesses = new Map(witnesses.map((witness) => [witness.cell, witness]));
    this.#witnessesOf = witnessesOf;
  }

  matches(): Match[] {
    return [...this.#witnesses.values()].flatMap((low) =>
      this.#touching(this.#unknown(low.covered)).flatMap((high) => {
        const pair = this.#compare(high, low);
        if (!pair) return [];
        if (pair.mines.length === 0) return this.#reach('1-1', [high, low], [pair]) ?? [];
        return this.#line(high, low, pair) ?? this.#reach('1-2', [low, high], [pair]) ?? [];
      }),
    );
  }

  /** What follows if `low` is the 1 of a 1-1 or a 1-2, and null if it is not. */
  #compare(high: Witness | undefined, low: Witness | undefined): Use | null {
    if (!high || !low || high === low || this.#needs(low) !== 1) return null;
    const mines = this.#unknown(ownCells(high, low));
    if (mines.length > 1 || this.#needs(high) !== 1 + mines.length) return null;
    return { high, low, mines, safe: this.#unknown(ownCells(low, high)) };
  }

  /** The 1-2-1 or 1-2-2-1 that this 1-2 begins. */
  #line(high: Witness, low: Witness, pair: Use): Match | null {
    const [from, to] = [pointOf(this.#board, low.cell), pointOf(this.#board, high.cell)];
    const [across, down] = [to.column - from.column, to.row - from.row];
    if (Math.abs(across) + Math.abs(down) !== 1) return null;
    const [third, fourth] = [1, 2].map((far) => {
      const point = { column: to.column + far * across, row: to.row + far * down };
      if (contains(this.#board, point)) return this.#witnesses.get(indexOf(this.#board, point));
    });
    const short = this.#compare(high, third);
    const mirror = short ?? this.#compare(third, fourth);
    if (mirror?.mines.length !== 1) return null;
    const pairs = [pair, mirror].map((use) => ({ ...use, safe: [] }));
    return short
      ? this.#reach('1-2-1', [low, high, third!], pairs)
      : this.#reach('1-2-2-1', [low, high, third!, fourth!], pairs);
  }

  #reach(pattern: Pattern, numbers: Witness[], pairs: Use[]): Match | null {
    const isGoal = (cell: number): boolean => this.#goals.has(cell);
    const [mines, safe] = [pairs.flatMap((use) => use.mines), pairs.flatMap((use) => use.safe)];
    const keeping = (cells: number[]): Use[] =>
      pairs.map((use) => ({ ...use, safe: use.safe.filter((cell) => cells.includes(cell)) }));
    const direct = [...safe, ...mines].find(isGoal);
    if (direct !== undefined) {
      // The proof has to end on its goal, and the same line is also met from its other end.
      if (pairs.length > 1 && direct === mines[0]) return null;
      return { pattern, goal: direct, numbers, pairs: keeping([direct]), last: null };
    }

    // The 2 comes first: it shows the cell that players know a 1-2-1 for.
    for (const witness of [numbers[1]!, ...this.#touching([...mines, ...safe])]) {
      const cells = this.#unknown(witness.covered);
      const left = cells.filter((cell) => !mines.includes(cell) && !safe.includes(cell));
      const needs = this.#needs(witness) - cells.filter((cell) => mines.includes(cell)).length;
      const goal = left.find(isGoal);
      if (goal === undefined || (needs > 0 && needs < left.length)) continue;
      const last =
        needs === 0
          ? { high: null, low: witness, mines: [], safe: [goal] }
          : { high: witness, low: null, mines: [goal], safe: [] };
      return { pattern, goal, numbers, pairs: keeping(needs === 0 ? [] : cells), last };
    }
    return null;
  }

  #needs({ number, covered }: Witness): number {
    return number - covered.filter((cell) => this.#facts.get(cell)?.isMine).length;
  }

  #unknown(cells: readonly number[]): number[] {
    return cells.filter((cell) => !this.#facts.has(cell));
  }

  #touching(cells: readonly number[]): Witness[] {
    return [...new Set(cells.flatMap((cell) => this.#witnessesOf.get(cell)!))];
  }
}

function explainBasic(fact: Fact): Explained {
  const explanation = new Explanation();
  const uses = usesBehind([fact]);
  const last = uses.pop()!;
  explainUses(explanation, uses, fact.cell);
  const outline = explanation.pictureOf([(last.high ?? last.low)!]);
  explainUses(explanation, [last], fact.cell);
  return { cell: fact.cell, pattern: 'basic', outline, explanation };
}

function explainMatch({ pattern, goal, numbers, pairs, last }: Match, known: Use[]): Explained {
  const explanation = new Explanation();
  explainUses(explanation, known);
  const outline = explanation.pictureOf(numbers);
  const [pair, mirror] = pairs;
  // The mirror image is told as things stood before the first mine was found.
  const shared = mirror && sharedBy(explanation, mirror.high!, mirror.low!);
  explainUses(explanation, [pair!], goal);
  if (mirror && shared) {
    const [high, low] = [outline.numbers.at(-2)!, outline.numbers.at(-1)!];
    explanation.add(
      say`In the same way ${low} allows only 1 in ${shared} and ${high} needs 2, so ${verdictOn(mirror.mines, true)}.`,
      { numbers: [high, low], groups: [{ ...shared, holds: '≤1' }], mines: mirror.mines },
    );
  }
  if (last) explainUses(explanation, [last], goal);
  return { cell: goal, pattern, outline, explanation };
}
