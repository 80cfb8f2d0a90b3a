import { CLUE, UNKNOWN, type Knowledge } from '../knowledge.ts';
import { cellsWhere } from '../visible-board.ts';

/** An open number that still wants `mines` mines from its groups. */
export interface Clue {
  readonly cell: number;
  /** Its place in its part's list of clues. */
  readonly index: number;
  readonly mines: number;
  /** How many cells its groups have in all. */
  readonly room: number;
  readonly groups: Group[];
}

/** Unknown cells that touch the same clues. Only how many mines they hold matters, not which. */
export interface Group {
  /** Its place in its part's list of groups. */
  readonly index: number;
  readonly cells: number[];
  readonly clues: readonly Clue[];
}

/** Clues and groups that hang together. Nothing but the mine count ties one part to another. */
export interface Part {
  readonly clues: readonly Clue[];
  readonly groups: readonly Group[];
}

interface Frontier {
  readonly parts: readonly Part[];
  /** How many unknown cells touch no clue. `outsideOf` lists them. */
  readonly outsideCount: number;
}

/** For each cell that has been sorted into a part, its clue or its group. */
type Sorted = (Clue | Group | undefined)[];

/** Sorts the unknown cells into groups, and the groups into independent parts. */
export function frontierOf(knowledge: Knowledge): Frontier {
  const { states, unknownAround } = knowledge;
  const sorted: Sorted = new Array<undefined>(states.length);
  const parts: Part[] = [];
  for (let cell = 0; cell < states.length; cell++) {
    if (unknownAround[cell] === 0 || states[cell] !== CLUE || sorted[cell] !== undefined) continue;
    parts.push(partAround(knowledge, cell, sorted));
  }
  let outsideCount = knowledge.unknownCells;
  for (const { groups } of parts) for (const { cells } of groups) outsideCount -= cells.length;
  return { parts, outsideCount };
}

/** The unknown cells that touch no clue. */
export function outsideOf(knowledge: Knowledge): number[] {
  const { states, neighbours } = knowledge;
  const isClue = (cell: number): boolean => states[cell] === CLUE;
  return cellsWhere(
    knowledge,
    (cell) => states[cell] === UNKNOWN && !neighbours[cell]!.some(isClue),
  );
}

/** Spreads from a clue to its unknown cells, from them to their clues, and so on. */
function partAround(knowledge: Knowledge, firstClue: number, sorted: Sorted): Part {
  const { states, steps, minesWanted, unknownAround } = knowledge;
  const clues: Clue[] = [];
  const groups: Group[] = [];

  const addClue = (cell: number): Clue => {
    const mines = minesWanted[cell]!;
    const clue = { cell, index: clues.length, mines, room: unknownAround[cell]!, groups: [] };
    clues.push(clue);
    return (sorted[cell] = clue);
  };

  const cluesAround = (cell: number): Clue[] => {
    const touched: Clue[] = [];
    const fromCell = steps[cell]!;
    for (let i = 0; i < fromCell.length; i++) {
      const other = cell + fromCell[i]!;
      if (states[other] === CLUE)
        touched.push((sorted[other] as Clue | undefined) ?? addClue(other));
    }
    return touched;
  };

  addClue(firstClue);
  // The loop also visits the clues that are added on the way.
  for (const clue of clues) {
    const fromClue = steps[clue.cell]!;
    for (let next = 0; next < fromClue.length; next++) {
      const cell = clue.cell + fromClue[next]!;
      if (states[cell] !== UNKNOWN || sorted[cell] !== undefined) continue;
      const touched = cluesAround(cell);
      let group = groupTouching(touched, clue.groups);
      if (group) {
        group.cells.push(cell);
      } else {
        group = { index: groups.length, cells: [cell], clues: touched };
        groups.push(group);
        for (const each of touched) each.groups.push(group);
      }
      sorted[cell] = group;
    }
  }
  return { clues, groups };
}

/** The one of these groups that touches just these clues. */
function groupTouching(clues: readonly Clue[], groups: readonly Group[]): Group | undefined {
  for (const group of groups) {
    if (group.clues.length !== clues.length) continue;
    let same = 0;
    while (same < clues.length && group.clues[same] === clues[same]) same++;
    if (same === clues.length) return group;
  }
  return undefined;
}
