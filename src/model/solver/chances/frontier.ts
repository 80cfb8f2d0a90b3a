import { CLUE, UNKNOWN, type Knowledge } from '../knowledge.ts';

/** An open number that still wants `mines` mines from its groups. */
export interface Clue {
  readonly cell: number;
  /** Its place in its part's list of clues. */
  readonly index: number;
  readonly mines: number;
  readonly groups: Group[];
}

/** Unknown cells that touch the same clues. Only how many mines they hold matters, not which. */
export interface Group {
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
  /** The unknown cells that touch no clue. */
  readonly outside: readonly number[];
}

/** Sorts the unknown cells into groups, and the groups into independent parts. */
export function frontierOf(knowledge: Knowledge): Frontier {
  const { states } = knowledge;
  const isSorted = new Uint8Array(states.length);
  const parts: Part[] = [];
  for (let cell = 0; cell < states.length; cell++) {
    if (knowledge.isUnfinished(cell) && !isSorted[cell]) {
      parts.push(partAround(knowledge, cell, isSorted));
    }
  }
  const outside: number[] = [];
  for (let cell = 0; cell < states.length; cell++) {
    if (states[cell] === UNKNOWN && !isSorted[cell]) outside.push(cell);
  }
  return { parts, outside };
}

/** Spreads from a clue to its unknown cells, from them to their clues, and so on. */
function partAround(knowledge: Knowledge, firstClue: number, isSorted: Uint8Array): Part {
  const { states, neighbours, minesWanted } = knowledge;
  const clues = new Map<number, Clue>();
  const groups: Group[] = [];

  const clueAt = (cell: number): Clue => {
    let clue = clues.get(cell);
    if (!clue) {
      clue = { cell, index: clues.size, mines: minesWanted[cell]!, groups: [] };
      clues.set(cell, clue);
      isSorted[cell] = 1;
    }
    return clue;
  };

  clueAt(firstClue);
  // A map's iterator also visits the entries that are added on the way.
  for (const clue of clues.values()) {
    for (const cell of neighbours[clue.cell]!) {
      if (states[cell] !== UNKNOWN || isSorted[cell]) continue;
      isSorted[cell] = 1;
      const touched: Clue[] = [];
      for (const other of neighbours[cell]!)
        if (states[other] === CLUE) touched.push(clueAt(other));
      const twin = clue.groups.find((group) => areSame(group.clues, touched));
      if (twin) {
        twin.cells.push(cell);
      } else {
        const group = { cells: [cell], clues: touched };
        groups.push(group);
        for (const each of touched) each.groups.push(group);
      }
    }
  }
  return { clues: [...clues.values()], groups };
}

function areSame(some: readonly Clue[], others: readonly Clue[]): boolean {
  return some.length === others.length && some.every((clue, i) => clue === others[i]);
}
